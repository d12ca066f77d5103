import { setImmediate } from "node:timers/promises";
import { count } from "@arcade/play/common";
import { COACHES, RopeError, type Setup } from "@arcade/rope-sim";
import { playMatchIn } from "@arcade/rope-sim/node";
import type { Command } from "commander";
import { type TimeLimitFlag, timeLimitOption } from "../../../bots/time-limit.js";
import { Failure, UsageError } from "../../../command/errors.js";
import { drawSeed, jsonOption, wholeNumber, withExamples } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";
import { CoachStaff, type ComputerCoach, seatCoach } from "./coach-choice.js";
import { COMPUTER_COACH_HELP, type RuleOptions, readRules, withRules } from "./options.js";
import { formatTournament, type PairResult } from "./tournament-table.js";

const DEFAULT_MATCHES = 200;
const MOST_MATCHES = 100_000;
const SEEDS = 2 ** 32;

interface TournamentOptions extends RuleOptions, TimeLimitFlag {
  matches: number;
  coaches?: string;
  json?: boolean;
}

interface Entrant {
  readonly name: string;
  readonly coach: ComputerCoach;
}

export function defineTournament(command: Command): void {
  command
    .description("compare coaches: every pair plays many matches")
    .option("--matches <n>", "matches for each pair", wholeNumber(1, MOST_MATCHES), DEFAULT_MATCHES)
    .option("--coaches <a,b,...>", "two or more (default: all that are built in)")
    .addOption(timeLimitOption())
    .addOption(jsonOption())
    .action((options: TournamentOptions) => {
      const staff = new CoachStaff({ timeLimit: options.timeLimit });
      return holdTournament(options, staff).finally(() => staff.close());
    });
  withRules(command, COMPUTER_COACH_HELP);
  withExamples(command, "arcade rope tournament", "arcade rope tournament --coaches mine.mjs,thrifty --matches 1000");
}

async function loadEntrants(list: string | undefined, staff: CoachStaff): Promise<Entrant[]> {
  const names = list?.split(",").flatMap((name) => name.trim() || []) ?? Object.keys(COACHES);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new UsageError(`--coaches names ${repeated} twice; name each coach once`);
  if (names.length < 2) throw new UsageError("--coaches needs two or more, such as --coaches thrifty,strongest");
  const entrants: Entrant[] = [];
  for (const name of names) entrants.push({ name, coach: await staff.findComputer(name) });
  return entrants;
}

/** The winner of one match, or null for a draw. A failure says how to play that match again. */
async function playForWinner(one: Entrant, two: Entrant, setup: Setup, staff: CoachStaff): Promise<Entrant | null> {
  try {
    const findSeed = (): number => setup.seed;
    const coaches = [seatCoach(one.coach, findSeed), seatCoach(two.coach, findSeed)] as const;
    const { winner, score } = await playMatchIn("local", { ...setup, coaches });
    await staff.announce({ winner, score });
    // While a bot runs, Ctrl-C is heard only between tasks, and built-in coaches never wait for one.
    await setImmediate();
    return winner && [one, two][winner - 1];
  } catch (error) {
    if (!(error instanceof RopeError)) throw error;
    const match = `--coach1 ${one.name} --coach2 ${two.name} --seed ${setup.seed}`;
    throw new Failure(`${error.message} (in the match ${match})`, { cause: error });
  }
}

async function holdTournament(options: TournamentOptions, staff: CoachStaff): Promise<void> {
  const { matches, seed = drawSeed() } = options;
  const settings = readRules(options);
  const entrants = await loadEntrants(options.coaches, staff);
  const fixtures = entrants.flatMap((a, index) => entrants.slice(index + 1).map((b) => [a, b]));
  const pairs: PairResult[] = [];
  const progress = new Progress();
  try {
    for (const [a, b] of fixtures) {
      const pair = { a: a.name, b: b.name, wins: 0, losses: 0, draws: 0 };
      for (let match = 0; match < matches; match++) {
        progress.update(`${a.name} against ${b.name}`, (pairs.length + match / matches) / fixtures.length);
        // Each match has a seed of its own, since the intervals take them for independent.
        const setup = { seed: (seed + match) % SEEDS, settings };
        const winner = await (match < matches / 2
          ? playForWinner(a, b, setup, staff)
          : playForWinner(b, a, setup, staff));
        if (winner === null) pair.draws++;
        else pair[winner === a ? "wins" : "losses"]++;
      }
      pairs.push(pair);
    }
  } finally {
    progress.end();
  }
  if (options.json) return printJson({ seed, matches, pairs });
  print(`Seed ${seed}: ${count(matches, "match", "matches")} a pair, with sides swapped half way.\n`);
  print(formatTournament(pairs));
}
