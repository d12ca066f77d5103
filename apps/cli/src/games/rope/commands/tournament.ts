import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { count } from "@arcade/play/common";
import { COACHES, type CoachName, formatRecord, type MatchEvent, playMatch, type Setup } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import type { Command } from "commander";
import { namesModule } from "../../../bots/program.js";
import { UsageError } from "../../../command/errors.js";
import { isFolder } from "../../../command/many-files.js";
import { drawSeed, jsonOption, wholeNumber, withExamples } from "../../../command/options.js";
import { quoteWords } from "../../../command/quote-word.js";
import { type Archive, toFileNames } from "../../../tournament/archive.js";
import type { Entrant } from "../../../tournament/entrants.js";
import { wilsonInterval } from "../../../tournament/intervals.js";
import { playAll } from "../../../tournament/play-all.js";
import { type Entry, rank } from "../../../tournament/standings.js";
import {
  holdTournament,
  type Report,
  type TournamentFlags,
  withTournamentOptions,
} from "../../../tournament/tournament.js";
import { COMPUTER_COACH_HELP, type RuleOptions, readRules, withRules } from "./options.js";
import { TournamentCoach } from "./tournament-coach.js";
import { formatPairs, formatShare, type PairResult, resultsOf } from "./tournament-table.js";

const DEFAULT_MATCHES = 200;
/** A program starts anew for each match, so by default a class of them plays about so many in all. */
const MATCHES_OF_PROGRAMS = 2000;
const MOST_MATCHES = 100_000;
/** With more entrants than this, the pairs are left to the JSON. */
const MOST_PAIRED = 6;
const BUILT_INS = Object.keys(COACHES).filter(isCoachName);

interface Flags extends RuleOptions, TournamentFlags {
  matches?: number;
  coaches?: string;
}

interface Plan extends Flags {
  /** Plays each seed from both sides. Else a few matches would favour, in every pair, whoever is named first. */
  mirrors: boolean;
}

type Row = Entry & Record<"wins" | "losses" | "draws" | "low" | "high", number>;

export function defineTournament(command: Command): void {
  command
    .description("compare coaches: every pair plays many matches")
    .argument(
      "[coaches...]",
      "two or more, or folders of them, who play each seed from both sides (default: all built in)",
    )
    .option("--coaches <a,b,...>", "the same as a list; each match then has a seed of its own")
    .option(
      "--matches <n>",
      `matches for each pair (default: ${DEFAULT_MATCHES}; fewer for a class of programs)`,
      wholeNumber(1, MOST_MATCHES),
    )
    .addOption(jsonOption())
    .action((words: string[], flags: Flags) => {
      const named = [...readList(flags.coaches), ...words];
      const mirrors = words.length > 0 || named.some((word) => !isCoachName(word) && isFolder(word));
      return holdTournament(named.length > 0 || flags.coaches !== undefined ? named : BUILT_INS, flags, {
        builtIns: BUILT_INS,
        play: (entrants, archive) => playPairs(entrants, { ...flags, mirrors }, archive),
      });
    });
  withRules(withTournamentOptions(command, "a log"), COMPUTER_COACH_HELP);
  withExamples(
    command,
    "arcade rope tournament --coaches mine.mjs,thrifty --matches 1000",
    "arcade rope tournament handed-in/ strongest --seed 1 --csv marks.csv",
  );
}

function readList(list = ""): string[] {
  const names = list.split(",").flatMap((name) => name.trim() || []);
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated) throw new UsageError(`--coaches names ${repeated} twice; name each coach once`);
  return names;
}

function chooseMatches(entrants: readonly Entrant[], pairs: number): number {
  if (entrants.every(({ builtIn, spec }) => builtIn || namesModule(spec))) return DEFAULT_MATCHES;
  return Math.min(DEFAULT_MATCHES, 2 * Math.max(1, Math.round(MATCHES_OF_PROGRAMS / pairs / 2)));
}

/** A coach that fails loses. The winner is null for a draw, and where neither can play. */
async function playOne(
  sides: readonly TournamentCoach[],
  setup: Setup,
): Promise<{ winner: TournamentCoach | null; events: MatchEvent[] }> {
  const events: MatchEvent[] = [];
  const [one, two] = await Promise.all(sides.map((side) => side.seat(setup.seed)));
  if (one && two) {
    await playMatch({ ...setup, coaches: [one, two], onEvent: (event) => events.push(event) }).catch((error) => {
      if (!sides.some(({ fault }) => fault)) throw error;
    });
  }
  const { winner: played = null, score = [0, 0] as const } = events.at(-1)?.snapshot ?? {};
  const sound = ([1, 2] as const).filter((team) => !sides[team - 1].fault);
  const winner = sound.length === 2 ? played : (sound.at(0) ?? null);
  const [first, second] = sides.map(({ entrant }) => entrant.spec);
  const flags = quoteWords(["--coach1", first, "--coach2", second, "--seed", `${setup.seed}`]);
  await Promise.all(sides.map((side) => side.announce({ winner, score }, flags)));
  // While a bot runs, Ctrl-C is heard only between tasks, and built-in coaches never wait for one.
  await setImmediate();
  return { winner: winner && sides[winner - 1], events };
}

async function playPairs(
  entrants: readonly Entrant<CoachName>[],
  flags: Plan,
  archive?: Archive,
): Promise<Report<Row>> {
  if (entrants.length < 2) throw new UsageError("a tournament needs two or more coaches, such as thrifty,strongest");
  const settings = readRules(flags);
  const listed = readList(flags.coaches);
  // Whoever lists a module wants to see what it prints. A class's logs would bury the table.
  const isHeard = (spec: string): boolean => listed.includes(spec) && namesModule(spec);
  const coaches = entrants.map((one) => new TournamentCoach(one, { ...flags, quiet: !isHeard(one.spec) }));
  const duels = coaches.flatMap((a, index) => coaches.slice(index + 1).map((b) => [a, b]));
  const { matches = chooseMatches(entrants, duels.length), seed = drawSeed() } = flags;
  const half = Math.ceil(matches / 2);
  const files = toFileNames(entrants);
  const logs: string[] = [];

  const playPair = async ([a, b]: TournamentCoach[], onProgress: (share: number) => void): Promise<PairResult> => {
    const pair = { a: a.entrant.spec, b: b.entrant.spec, wins: 0, losses: 0, draws: 0 };
    for (let match = 0; match < matches; match++) {
      onProgress(match / matches);
      const setup = { seed: (seed + (flags.mirrors ? match % half : match)) >>> 0, settings };
      const sides = match < half ? [a, b] : [b, a];
      const { winner, events } = await playOne(sides, setup);
      if (winner === null) pair.draws++;
      else pair[winner === a ? "wins" : "losses"]++;
      if (!archive || events.length === 0) continue;
      const folder = sides.map(({ entrant }) => files[entrants.indexOf(entrant)]).join("-vs-");
      const path = archive.keep(join(folder, `seed-${setup.seed}.log`), events.map(formatRecord).join(""));
      if (!sides.some(({ fault }) => fault)) logs.push(path);
    }
    return pair;
  };
  const played = await playAll(
    duels.map((duel) => ({
      label: duel.map(({ entrant }) => entrant.name).join(" against "),
      // A module remembers its matches, so their order must not depend on the machine.
      needs: duel.filter(({ entrant }) => !entrant.builtIn),
      play: (onProgress) => playPair(duel, onProgress),
    })),
  ).finally(() => Promise.all(coaches.map((coach) => coach.close())));
  const pairs = played.map((pair, index) => {
    const [a, b] = duels[index];
    const [wins, losses] = [a.isBroken ? 0 : pair.wins, b.isBroken ? 0 : pair.losses];
    return { ...pair, wins, losses, draws: matches - wins - losses };
  });

  const rows = coaches.map(({ entrant, record }): Row => {
    const { wins, losses, draws } = resultsOf(entrant.spec, pairs);
    const [low, high] = wilsonInterval(wins, wins + losses + draws);
    return { name: entrant.name, wins, losses, draws, low, high, bot: entrant.spec, ...record };
  });
  const standings = rank(rows, (a, b) => b.wins - a.wins || a.losses - b.losses);
  const [log] = logs.sort();
  return {
    title: `Seed ${seed}: ${count(matches, "match", "matches")} a pair, ${flags.mirrors ? "each seed from both sides" : "with sides swapped half way"}.`,
    standings,
    columns: {
      won: (row) => row.wins,
      lost: (row) => row.losses,
      drawn: (row) => row.draws,
      wins: (row) => formatShare(row)[0],
      "95% range": (row) => formatShare(row)[1],
    },
    json: { seed, matches, pairs },
    details: entrants.length > 2 && entrants.length <= MOST_PAIRED ? formatPairs(pairs, standings) : undefined,
    hints: log ? { "To watch a match": quoteWords(["arcade", "rope", "replay", log]) } : {},
  };
}
