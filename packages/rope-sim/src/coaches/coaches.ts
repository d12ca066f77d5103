import { describeThrown, RopeError } from "../common/error.js";
import { type Random, randomBelow } from "../common/random.js";
import { NUMBERS, type Pair, TEAM_SIZE, type Team, TRIO_SIZE } from "../game/cast.js";
import type { Settings } from "../game/settings.js";
import { strongestTrio, sumStrengths, TRIOS } from "../game/trios.js";
import { lookahead } from "./lookahead.js";

/** A contestant as a coach sees one. Numbers run from 1 to 5. */
export interface Member {
  readonly number: number;
  readonly strength: number;
}

/** What a coach knows before a trial. It is plain data, so it can be sent to a person elsewhere. */
export interface CoachView {
  /** Which team this coach leads. */
  readonly side: Team;
  /** This coach's five contestants, in order of number. */
  readonly team: readonly Member[];
  readonly opponents: readonly Member[];
  /** The game being played, from 1. */
  readonly game: number;
  /** The trial to come, from 1. */
  readonly trial: number;
  /** The mark. Negative is team 1's side, whichever team looks at it. */
  readonly position: number;
  /** Games won, team 1's first. */
  readonly score: Pair<number>;
  /** This team's last trial, or null at the start of a game. */
  readonly previous: { readonly pick: readonly number[]; readonly won: boolean } | null;
  readonly settings: Settings;
}

/** Three different contestants: their numbers, or members of `view.team`. */
export type Trio = readonly (number | Member)[];

/** Picks a trio, and may take as long as it likes. One that draws only from `random` is repeatable by seed. */
export type Coach = (view: CoachView, random: Random) => Trio | Promise<Trio>;

function listStrengths(team: readonly Member[]): number[] {
  return team.map(({ strength }) => strength);
}

/** Each trio's total strength, in the order of `TRIOS`. */
function listPulls(team: readonly Member[]): number[] {
  const strengths = listStrengths(team);
  return TRIOS.map((trio) => sumStrengths(trio, strengths));
}

function strongest({ team }: CoachView): Trio {
  return strongestTrio(listStrengths(team));
}

function anyThree(_view: CoachView, random: Random): Trio {
  return TRIOS[randomBelow(random, TRIOS.length)];
}

function keepWinning(view: CoachView, random: Random): Trio {
  return view.previous?.won ? view.previous.pick : anyThree(view, random);
}

function thrifty({ team, opponents }: CoachView): Trio {
  const toBeat = Math.max(...listPulls(opponents));
  const pulls = listPulls(team);
  const winning = pulls.filter((pull) => pull > toBeat);
  return TRIOS[pulls.indexOf(Math.min(...(winning.length > 0 ? winning : pulls)))];
}

/** The name of a built-in coach. */
export type CoachName = "strongest" | "random" | "keep-winning" | "thrifty" | "lookahead";

/** The built-in coaches, by name. Equal choices go to the lowest numbers. */
export const COACHES: Readonly<Record<CoachName, { readonly pick: Coach; readonly description: string }>> = {
  strongest: { pick: strongest, description: "the three strongest" },
  random: { pick: anyThree, description: "any three" },
  "keep-winning": { pick: keepWinning, description: "the same three after a win, else any three" },
  thrifty: { pick: thrifty, description: "the weakest three who are sure to win, else the weakest" },
  lookahead: { pick: lookahead, description: "searches the trials to come, expecting the strongest three" },
};

/** Whether a built-in coach has this name. */
export function isCoachName(name: string): name is CoachName {
  return Object.hasOwn(COACHES, name);
}

/** The function that a name stands for; a function stands for itself. */
export function resolveCoach(coach: Coach | string): Coach {
  if (typeof coach === "function") return coach;
  if (isCoachName(coach)) return COACHES[coach].pick;
  const known = Object.keys(COACHES).join(", ");
  throw new RopeError("unknown-coach", `there is no coach ${JSON.stringify(coach)}: choose from ${known}`);
}

function readNumber(choice: unknown): unknown {
  return typeof choice === "object" && choice !== null && "number" in choice ? choice.number : choice;
}

function show(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

/** A pick's numbers in rising order. Throws a `RopeError` that names the coach unless they are three different members. */
export function parsePick(pick: unknown, team: Team): number[] {
  const chosen = Array.isArray(pick) ? pick.map(readNumber) : [];
  const numbers = NUMBERS.filter((number) => chosen.includes(number));
  if (chosen.length === TRIO_SIZE && numbers.length === TRIO_SIZE) return numbers;
  const given = Array.isArray(pick) ? `[${chosen.map(show).join(", ")}]` : show(pick);
  throw new RopeError("bad-pick", `coach ${team} picked ${given}: pick three different numbers from 1 to ${TEAM_SIZE}`);
}

/** Asks a coach for a pick, and checks it. If the coach throws, the error names them. */
export async function consult(coach: Coach, view: CoachView, random: Random): Promise<number[]> {
  let pick: Trio;
  try {
    pick = await coach(view, random);
  } catch (cause) {
    throw new RopeError("coach-failed", `coach ${view.side} failed: ${describeThrown(cause)}`, { cause });
  }
  return parsePick(pick, view.side);
}
