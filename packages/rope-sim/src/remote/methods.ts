import * as v from "valibot";
import type { RegionName } from "../game/cast.js";
import type { Bench } from "../regions/bench.js";
import type { Playground } from "../regions/playground.js";
import type { RefereeSite } from "../regions/referee-site.js";
import type { Repository } from "../regions/repository.js";
import {
  changeSchema,
  countSchema,
  numberSchema,
  ordinalSchema,
  pairSchema,
  pickSchema,
  positionSchema,
  type Schema,
  strengthsSchema,
  teamSchema,
} from "./schemas.js";

/** Each region's interface, by its name. */
export interface RegionInterfaces {
  readonly bench: Bench;
  readonly playground: Playground;
  readonly "referee-site": RefereeSite;
  readonly repository: Repository;
}

/** The schemas of a method's list of arguments and of its result. */
export interface Signature<Args = readonly unknown[], Result = unknown> {
  readonly args: Schema<Args>;
  readonly result: Schema<Result>;
}

type Signatures<Region> = {
  readonly [Method in keyof Region]: Region[Method] extends (...args: infer Args) => Promise<infer Result>
    ? Signature<Args, Result>
    : never;
};

/** JSON has no `undefined`, so null stands for it too. */
const nothing = v.pipe(
  v.nullish(v.never("expected no result")),
  v.transform(() => undefined),
);
const none = v.strictTuple([]);
const team = v.strictTuple([teamSchema]);
const contestant = v.strictTuple([teamSchema, numberSchema]);
const progress = v.object({
  game: countSchema,
  trials: countSchema,
  position: positionSchema,
  score: pairSchema(countSchema),
});

/** Every method of every region. It does not compile unless it matches the regions' interfaces. */
export const METHODS: { readonly [Name in RegionName]: Signatures<RegionInterfaces[Name]> } = {
  bench: {
    callTrial: { args: v.strictTuple([ordinalSchema]), result: nothing },
    awaitNotes: { args: none, result: nothing },
    dismissTeams: { args: none, result: nothing },
    awaitTrialCall: { args: team, result: v.nullable(pairSchema(strengthsSchema)) },
    callContestants: { args: v.strictTuple([teamSchema, pickSchema]), result: nothing },
    reviewNotes: { args: team, result: nothing },
    followCoachAdvice: { args: contestant, result: v.nullable(countSchema) },
    seatDown: { args: contestant, result: nothing },
  },
  playground: {
    announceNewGame: { args: none, result: nothing },
    startTrial: { args: none, result: nothing },
    assertTrialDecision: { args: none, result: progress },
    readProgress: { args: none, result: progress },
    watchTrial: { args: team, result: v.nullable(teamSchema) },
    getReady: { args: contestant, result: nothing },
    pullTheRope: { args: v.strictTuple([teamSchema, countSchema]), result: nothing },
    amDone: { args: none, result: nothing },
  },
  "referee-site": {
    openMatch: { args: none, result: nothing },
    awaitTeams: { args: none, result: nothing },
    declareGameWinner: { args: none, result: nothing },
    declareMatchWinner: { args: none, result: nothing },
    informReferee: { args: team, result: nothing },
  },
  repository: {
    report: { args: v.strictTuple([changeSchema]), result: nothing },
  },
};

/** A region's signatures, for looking up a name that came from elsewhere. */
export function listSignatures(region: RegionName): ReadonlyMap<string, Signature> {
  return new Map<string, Signature>(Object.entries(METHODS[region]));
}
