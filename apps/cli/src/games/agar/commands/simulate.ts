import type { ReplayOutput } from "@arcade/agar-engine";
import { Command } from "commander";
import { jsonOption, withExamples } from "../../../command/options.js";
import { OutputFile } from "../../../command/output-file.js";
import { print, printJson, printNotice } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import { loadMatch } from "./guest-match.js";
import { type MatchFlags, readMatchFlags, withMatchOptions } from "./options.js";
import { recordOption } from "./recordings.js";
import { report, toOutcome } from "./report.js";

/** `arcade agar simulate`: a match of bots, with no screen and at full speed. */
export function simulateCommand(): Command {
  const command = new Command("simulate").description("play a match of bots at full speed, without a screen");
  withMatchOptions(command, 0).addOption(recordOption()).addOption(jsonOption()).action(simulate);
  return withExamples(
    command,
    "arcade agar simulate --seed 7 --record match.replay",
    "arcade agar simulate --bots 100 --ffa --json",
    "arcade agar simulate --bot mine.mjs --level hard",
  );
}

async function simulate(flags: MatchFlags & { json?: boolean; record?: string }): Promise<void> {
  const { seed, bots, settings } = readMatchFlags(flags);
  const file = OutputFile.named("--record", flags.record);
  const record = file && ((): ReplayOutput => file.start());
  const match = await loadMatch({ ...settings, seed, seats: bots, record }, flags, printNotice);
  const progress = new Progress();
  await match
    .playOut(() => progress.update("playing", 1 - match.secondsLeft / match.settings.seconds))
    .finally(() => match.close());
  progress.end();
  if (flags.json) printJson(toOutcome(match));
  else print(report(match, "bot", match.guestPlayers()));
}
