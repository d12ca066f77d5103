import type { Match, Result, Standing } from "@arcade/agar-engine";
import { Command } from "commander";
import { jsonOption, withExamples } from "../command/options.js";
import { count, print, printJson, printNotice } from "../command/output.js";
import { Progress } from "../command/progress.js";
import { loadMatch } from "./guest-match.js";
import { type MatchFlags, readMatchFlags, withMatchOptions } from "./options.js";
import { teamName } from "./palette.js";

/** `arcade agar simulate`: a match of bots, with no screen and at full speed. */
export function simulateCommand(): Command {
  const command = new Command("simulate").description("play a match of bots at full speed, without a screen");
  withMatchOptions(command, 0).addOption(jsonOption()).action(simulate);
  return withExamples(
    command,
    "arcade agar simulate --seed 7",
    "arcade agar simulate --bots 100 --ffa --json",
    "arcade agar simulate --bot mine.mjs --level hard",
  );
}

async function simulate(flags: MatchFlags & { json?: boolean }): Promise<void> {
  const { seed, bots, settings } = readMatchFlags(flags);
  const match = await loadMatch({ ...settings, seed, seats: bots }, flags, printNotice);
  const result = playOut(match);
  if (flags.json) {
    printJson({ seed, ticks: match.tick, hash: match.hash(), winner: result.winner, scores: match.scores() });
  } else {
    print(report(match, result));
  }
}

function playOut(match: Match): Result {
  const progress = new Progress();
  while (!match.result) {
    match.step();
    progress.update("playing", 1 - match.secondsLeft / match.settings.seconds);
  }
  progress.end();
  return match.result;
}

function report(match: Match, { winner }: Result): string {
  const { freeForAll, seconds, leaders } = match.settings;
  const standings = match.standings();
  const figure = (size: number): string => Math.round(size).toLocaleString("en-US");
  const row = ({ name, team, size }: Standing, index: number): string =>
    `${String(index + 1).padStart(3)}  ${name.padEnd(12)} ${figure(size).padStart(7)}  ${freeForAll ? "" : teamName(team)}`;
  const verdict = winner === null ? "A draw." : `${freeForAll ? standings[0].name : teamName(winner)} wins.`;
  const scores = freeForAll ? [] : match.scores().map((score, team) => `${teamName(team)} ${figure(score)}`);
  return [
    `${verdict} ${scores.join(", ")}`,
    "",
    ...standings.slice(0, leaders).map(row),
    "",
    `${count(match.seats, "bot")}, ${seconds} s (${count(match.tick, "tick")}), seed ${match.seed}, hash ${match.hash()}`,
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}
