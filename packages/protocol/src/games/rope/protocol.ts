import {
  COACHES,
  type CoachName,
  type CoachView,
  type MatchEvent,
  type Pair,
  SETTINGS,
  type Team,
} from "@arcade/rope-sim";
import { coachViewSchema, isCoachName, matchEventSchema } from "@arcade/rope-sim/internal";
import * as v from "valibot";
import {
  COMMON_INFO,
  COMMON_OPTIONS,
  type CommonInfo,
  type CommonOptions,
  type GameProtocol,
} from "../../common/game-protocol.js";
import { countSchema, defineMessage, knownSettingsSchema, secondsSchema, textSchema } from "../../common/schemas.js";

/** A new rope room, with every default filled in. */
export interface RopeOptions extends CommonOptions {
  readonly game: "rope";
  /** Team 1's and team 2's: `["human", "strongest"]` unless given. */
  readonly coaches: Pair<CoachName | "human">;
}

/** A rope room as the lobby lists it. */
export interface RopeRoomInfo extends CommonInfo {
  readonly game: "rope";
  /** Each team's strategy, or "human". */
  readonly coaches: Pair<string>;
}

/** One team's coach in a rope room. */
export interface CoachStatus {
  /** The person's or the strategy's name, or null while a person's seat is free. */
  readonly name: string | null;
  readonly human: boolean;
  /** True from being asked to pick until having picked. */
  readonly thinking: boolean;
}

/** How many finished matches' logs a room keeps. */
export const KEPT_LOGS = 5;

/** A match whose log a rope room keeps. */
export interface FinishedMatch {
  /** It counts the room's matches from 1, and is what `client.loadLog` takes. */
  readonly number: number;
  /** Who coached each team at the end. */
  readonly coaches: Pair<string>;
  /** The games that each team won. */
  readonly score: Pair<number>;
}

/** Where a rope room's match stands. */
export interface RopeStatus {
  readonly phase: "waiting" | "playing" | "over";
  readonly coaches: Pair<CoachStatus>;
  /** Time left to pick or, once the match is over, until the next. Null when no clock runs. */
  readonly secondsLeft: number | null;
  /** Once the match is over, the teams whose coaches the next one waits for. */
  readonly waitingFor?: readonly Team[];
  /** The last finished matches, oldest first. A server of the first release lists none. */
  readonly finished?: readonly FinishedMatch[];
}

/** A call for a human coach to pick three. */
export interface PickRequest {
  readonly view: CoachView;
  /** After this long the chosen are picked, and the strongest for any place that is left. */
  readonly secondsLeft: number;
  /** What `client.draft` last said for this trial. */
  readonly chosen?: readonly number[];
}

export interface RopeTypes {
  options: RopeOptions;
  info: RopeRoomInfo;
  refusal: "bad-pick";
  state: {
    /** Rope: this match's events so far. */
    readonly ropeEvents: readonly MatchEvent[];
    readonly ropeStatus: RopeStatus | null;
    /** Rope: the pick that the server is waiting for from this client. */
    readonly pick: PickRequest | null;
  };
  events: {
    /** `from` is how many of the match's events came before these: 0 starts afresh. */
    "rope-events": { readonly from: number; readonly events: readonly MatchEvent[] };
    /** Rope: the phase, the coaches or the clock have changed. */
    "rope-status": RopeStatus;
    /** Answer with `client.pick`. */
    "rope-pick": PickRequest;
  };
}

const coachName = v.custom<CoachName | "human">(
  (name) => name === "human" || (typeof name === "string" && isCoachName(name)),
  `must be one of human, ${Object.keys(COACHES).join(", ")}`,
);
const coach = v.object({ name: v.nullable(textSchema), human: v.boolean(), thinking: v.boolean() });
const withSettings: v.GenericSchema = v.looseObject({ settings: knownSettingsSchema(SETTINGS) });
const withSetup: v.GenericSchema = v.looseObject({ setup: v.exactOptional(withSettings) });
const events = v.pipe(v.array(v.pipe(withSetup, matchEventSchema)), v.readonly());
const numbers = v.pipe(v.array(v.number()), v.readonly());
const finishedMatch = v.object({
  number: countSchema,
  coaches: v.pipe(v.tuple([textSchema, textSchema]), v.readonly()),
  score: v.pipe(v.tuple([countSchema, countSchema]), v.readonly()),
});

const serverMessages = [
  defineMessage("rope-events", { from: countSchema, events }),
  defineMessage("rope-pick", {
    view: v.pipe(withSettings, coachViewSchema),
    secondsLeft: secondsSchema,
    chosen: v.optional(numbers),
  }),
  defineMessage("rope-status", {
    phase: v.picklist(["waiting", "playing", "over"]),
    coaches: v.pipe(v.tuple([coach, coach]), v.readonly()),
    secondsLeft: v.nullable(secondsSchema),
    waitingFor: v.optional(v.pipe(v.array(v.picklist([1, 2])), v.readonly())),
    finished: v.optional(v.pipe(v.array(finishedMatch), v.readonly())),
  }),
];

export const rope = {
  create: v.strictObject({
    ...COMMON_OPTIONS,
    game: v.literal("rope"),
    coaches: v.optional(v.strictTuple([coachName, coachName], "must name two coaches"), ["human", "strongest"]),
  }),
  // Both seats are open, so that two people can meet.
  quickPlay: { coaches: ["human", "human"] },
  info: v.object({ game: v.literal("rope"), ...COMMON_INFO, coaches: v.tuple([textSchema, textSchema]) }),
  clientMessages: [
    defineMessage("pick", { trio: numbers }),
    defineMessage("draft", { chosen: numbers }),
    defineMessage("ready", { ready: v.boolean() }),
  ],
  realTime: false,
  refusals: ["bad-pick"],
  serverMessages,
  emptyState: { ropeEvents: [], ropeStatus: null, pick: null },
  advance(
    { type: _, ...body }: v.InferOutput<(typeof serverMessages)[number]>,
    state: RopeTypes["state"] & { side?: Team },
  ) {
    if ("view" in body) return { changes: { pick: body }, event: "rope-pick", value: body };
    if ("events" in body) {
      const ropeEvents = [...state.ropeEvents.slice(0, body.from), ...body.events];
      return { changes: { ropeEvents }, event: "rope-events", value: body };
    }
    const thinking = state.side !== undefined && body.coaches[state.side - 1].thinking;
    return { changes: { ropeStatus: body, pick: thinking ? state.pick : null }, event: "rope-status", value: body };
  },
} satisfies GameProtocol<RopeTypes>;
