import { Match } from "@arcade/agar-engine";
import { THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { count } from "@arcade/play/common";
import { leaveAlone, listBundledTracks, Race, solve } from "@arcade/racetrack";
import { playMatch, RopeError } from "@arcade/rope-sim";
import { AgarBot } from "../bots/agar-bot.js";
import { type BotGame, show } from "../bots/answers.js";
import { Bot, BotFault } from "../bots/bot.js";
import { findProgram } from "../bots/program.js";
import { RaceBot } from "../bots/race-bot.js";
import { coachBy, endMatch } from "../bots/rope-bot.js";
import type { TimeLimitFlag } from "../bots/time-limit.js";
import { UsageError } from "../command/errors.js";
import { print, printJson } from "../command/print.js";

const SEED = 1;
const AGAR_SECONDS = 30;
const RACE_MOVES = 200;
const COMPILER_WORDS = /SyntaxError|IndentationError|TabError|compilation failed/;

/** A short game of each kind, the same every time. It says how the bot did, or throws its first fault. */
const TRIALS: { [Game in BotGame]: (bot: Bot<Game>) => Promise<string> } = {
  async agar(bot) {
    const match = new Match({ seed: SEED, seconds: AGAR_SECONDS, freeForAll: true, level: "easy" });
    const guest = new AgarBot(bot, (_, fault) => {
      throw fault;
    });
    const seat = match.join(guest.name);
    for (; !match.result; match.step()) {
      if (match.tick % ticksIn(THINK_SECONDS, match.settings) !== 0) continue;
      match.act(seat, await guest.think(match.view(seat), SEED));
    }
    const view = match.view(seat);
    guest.endRound(view);
    return `After ${AGAR_SECONDS} s among easy bots it was number ${view.player?.rank} of ${view.players}.`;
  },
  async rope(bot) {
    const result = await playMatch({ seed: SEED, coaches: [coachBy(bot, () => SEED), "strongest"] });
    await endMatch(bot, result);
    return `Its match against strongest ended ${result.score.join("-")}.`;
  },
  async race(bot) {
    const [{ track }] = listBundledTracks().flatMap(({ name, load }) => (name === "oval" ? [load()] : []));
    const race = new Race(leaveAlone(track, track.cars[0].id), { maxRounds: RACE_MOVES });
    const driver = new RaceBot(bot, race, race.current.id);
    while (!race.result) race.play(await driver.decide());
    if (driver.fault) throw driver.fault;
    await driver.end();
    const moves = count(race.turns.length, "move");
    if (race.result.kind !== "finish")
      return `On oval it ${race.current.crashed ? "crashed" : "was not home"} after ${moves}.`;
    return `It finished oval in ${moves}; the best possible is ${solve(race.track).route?.length}.`;
  },
};

function advise({ kind, summary, log: { lines } }: BotFault, { program, timings }: Bot<BotGame>): string {
  if (kind === "late")
    return timings.length > 0 ? "It is too slow, or stuck in a loop. --time-limit changes the limit." : "";
  if (program.isModule) return kind === "ended" ? "A module must return its answer, and not end the process." : "";
  if (summary.includes(`answered "{'`)) return "That is not JSON: in Python, print json.dumps(answer).";
  if (kind === "nonsense") return "Each line on standard output counts as an answer: print notes to standard error.";
  if (lines.some((line) => COMPILER_WORDS.test(line))) return "It does not compile: the lines above say where.";
  const cure = "It must go on reading lines, and answer each turn, until its input ends.";
  return lines.length > 0 ? `Its own last words stand above. ${cure}` : cure;
}

interface Verdict {
  readonly ok: boolean;
  readonly message: string;
}

async function tryBot<Game extends BotGame>(game: Game, spec: string, { timeLimit }: TimeLimitFlag): Promise<Verdict> {
  const bot = await Bot.open(game, spec, { timeLimit });
  let outcome: string;
  try {
    outcome = await TRIALS[game](bot);
  } catch (error) {
    const fault = error instanceof RopeError ? error.cause : error;
    if (!(fault instanceof BotFault)) throw error;
    return { ok: false, message: `${fault.message}\n${advise(fault, bot)}`.trim() };
  } finally {
    await bot.close();
  }
  if (bot.surplus) {
    const cure = 'Write one line for each message of type "turn", and none for "start" or "end".';
    return {
      ok: false,
      message: `${spec} wrote more lines than it had turns: ${show(bot.surplus)} was left.\n${cure}`,
    };
  }
  const [first, ...others] = bot.timings.map(Math.ceil);
  const times = `the first in ${first} ms${others.length > 0 ? `, the others within ${Math.max(...others)} ms` : ""}`;
  return { ok: true, message: `${spec} works: ${count(bot.timings.length, "good answer")}, ${times}.\n${outcome}` };
}

/** `arcade bot check`. A bot that does not start is a "no" like any other; a file that is not there is bad usage. */
export async function checkBot(game: BotGame, spec: string, flags: TimeLimitFlag & { json?: boolean }): Promise<void> {
  findProgram(spec);
  const verdict = await tryBot(game, spec, flags).catch((error: unknown): Verdict => {
    if (error instanceof UsageError) return { ok: false, message: error.message };
    throw error;
  });
  if (!verdict.ok) process.exitCode = 1;
  if (flags.json) printJson(verdict);
  else print(verdict.message);
}
