import * as v from "valibot";
import type { CoachView } from "../coaches/coaches.js";
import { RopeError } from "../common/error.js";
import { checkSeed } from "../common/random.js";
import { ENTITIES, NUMBERS, type Pair, REGIONS, TEAM_SIZE, TEAMS, type Team, TRIO_SIZE } from "../game/cast.js";
import { type Change, COACH_STATES, CONTESTANT_STATES, type MatchEvent, REFEREE_STATES } from "../game/events.js";
import type { Setup } from "../game/rules.js";
import { parseSettings } from "../game/settings.js";

/** Turns anything into a value of this type, or says why not. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Far beyond what any settings can reach, yet a trio's total still fits a region's 32-bit integers. */
const LARGEST_COUNT = 2 ** 28;

function isWholeNumber(value: unknown, least: number): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= LARGEST_COUNT;
}

/** One check, where a pipe would make four: messages are mostly numbers. */
function wholeNumber(least: number): Schema<number> {
  return v.custom<number>(
    (value) => isWholeNumber(value, least),
    ({ received }) => `expected a whole number from ${least} to ${LARGEST_COUNT}, not ${received}`,
  );
}

/** A schema from a function that throws a `RopeError`, so that its rule stays written once. */
function parsedBy<Input, Value>(input: Schema<Input>, parse: (input: Input) => Value): Schema<Value> {
  return v.pipe(
    input,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return parse(dataset.value);
      } catch (error) {
        if (!(error instanceof RopeError)) throw error;
        addIssue({ message: error.message });
        return NEVER;
      }
    }),
  );
}

function listSchema<Value>(length: number, item: Schema<Value>): Schema<Value[]> {
  return v.pipe(v.array(item), v.length(length));
}

/** One value for each team. */
export function pairSchema<Value>(item: Schema<Value>): Schema<Pair<Value>> {
  return v.strictTuple([item, item]);
}

/** A whole number from 0, such as a strength. */
export const countSchema: Schema<number> = wholeNumber(0);
/** A game's or a trial's number, from 1. */
export const ordinalSchema: Schema<number> = wholeNumber(1);
/** The mark. */
export const positionSchema: Schema<number> = wholeNumber(-LARGEST_COUNT);
/** 1 or 2. */
export const teamSchema: Schema<Team> = v.picklist(TEAMS);
/** The number that a contestant wears. */
export const numberSchema: Schema<number> = v.picklist(NUMBERS);
/** A whole team's strengths. */
export const strengthsSchema: Schema<readonly number[]> = listSchema(TEAM_SIZE, countSchema);
/** Three different contestants' numbers. */
export const pickSchema: Schema<readonly number[]> = v.pipe(
  listSchema(TRIO_SIZE, numberSchema),
  v.check((pick) => new Set(pick).size === TRIO_SIZE, "a pick is three different numbers"),
);
/** The 13 counts of a vector clock. */
export const clockSchema: Schema<readonly number[]> = v.custom<readonly number[]>(
  (clock) =>
    Array.isArray(clock) && clock.length === ENTITIES.length && clock.every((count) => isWholeNumber(count, 0)),
  `a vector clock is ${ENTITIES.length} whole numbers from 0 to ${LARGEST_COUNT}`,
);

const settingsSchema = parsedBy(v.unknown(), parseSettings);

/** Checks a `Setup` that came from elsewhere. */
export const setupSchema: Schema<Setup> = v.object({ seed: parsedBy(v.number(), checkSeed), settings: settingsSchema });

const membersSchema = listSchema(TEAM_SIZE, v.object({ number: numberSchema, strength: countSchema }));

/** Checks a `CoachView` that came from elsewhere. */
export const coachViewSchema: Schema<CoachView> = v.object({
  side: teamSchema,
  team: membersSchema,
  opponents: membersSchema,
  game: ordinalSchema,
  trial: ordinalSchema,
  position: positionSchema,
  score: pairSchema(countSchema),
  previous: v.nullable(v.object({ pick: pickSchema, won: v.boolean() })),
  settings: settingsSchema,
});

const changeVariants = [
  v.object({ action: v.picklist(["openMatch", "startTrial", "declareGameWinner", "declareMatchWinner"]) }),
  v.object({ action: v.picklist(["announceNewGame"]), game: ordinalSchema }),
  v.object({ action: v.picklist(["callTrial"]), trial: ordinalSchema }),
  v.object({ action: v.picklist(["assertTrialDecision"]), position: positionSchema }),
  v.object({ action: v.picklist(["callContestants", "informReferee"]), team: teamSchema }),
  v.object({ action: v.picklist(["reviewNotes"]), team: teamSchema, strengths: strengthsSchema }),
  v.object({ action: v.picklist(["followCoachAdvice", "getReady"]), team: teamSchema, number: numberSchema }),
  v.object({ action: v.picklist(["seatDown"]), team: teamSchema, number: numberSchema, strength: countSchema }),
] as const;

/** What a region tells the repository. */
export const changeSchema: Schema<Change> = v.variant("action", changeVariants);

const teamSnapshotSchema = v.object({
  coach: v.picklist(COACH_STATES),
  contestants: listSchema(TEAM_SIZE, v.object({ state: v.picklist(CONTESTANT_STATES), strength: countSchema })),
  rope: listSchema(TRIO_SIZE, v.nullable(numberSchema)),
  pull: countSchema,
});

const gameResultSchema = v.object({
  winner: v.nullable(teamSchema),
  by: v.picklist(["knock-out", "points", "draw"]),
  trials: ordinalSchema,
  position: positionSchema,
});

/** Checks a `MatchEvent` that came from elsewhere. */
export const matchEventSchema: Schema<MatchEvent> = v.object({
  number: countSchema,
  entity: v.picklist(ENTITIES),
  region: v.picklist(REGIONS),
  action: v.picklist(changeVariants.flatMap(({ entries }) => entries.action.options)),
  snapshot: v.object({
    referee: v.picklist(REFEREE_STATES),
    teams: pairSchema(teamSnapshotSchema),
    game: countSchema,
    trial: countSchema,
    position: positionSchema,
    games: v.array(gameResultSchema),
    score: pairSchema(countSchema),
    winner: v.nullable(teamSchema),
  }),
  setup: v.exactOptional(setupSchema),
  clock: v.exactOptional(clockSchema),
});

/** Where a value first fails its schema, and how. */
export function describeIssue([issue]: readonly v.BaseIssue<unknown>[]): string {
  const path = v.getDotPath(issue);
  return path === null ? issue.message : `at ${path}: ${issue.message}`;
}
