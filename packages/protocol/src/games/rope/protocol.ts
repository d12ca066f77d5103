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

/** Where a rope room's match stands. */
export interface RopeStatus {
  readonly phase: "waiting" | "playing" | "over";
  readonly coaches: Pair<CoachStatus>;
  /** Time left to pick or, once the match is over, until the next. Null when no clock runs. */
  readonly secondsLeft: number | null;
}

/** A call for a human coach to pick three. */
export interface PickRequest {
  readonly view: CoachView;
  /** After this long the strongest three are picked instead. */
  readonly secondsLeft: number;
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

const serverMessages = [
  defineMessage("rope-events", { from: countSchema, events }),
  defineMessage("rope-pick", { view: v.pipe(withSettings, coachViewSchema), secondsLeft: secondsSchema }),
  defineMessage("rope-status", {
    phase: v.picklist(["waiting", "playing", "over"]),
    coaches: v.pipe(v.tuple([coach, coach]), v.readonly()),
    secondsLeft: v.nullable(secondsSchema),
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
  clientMessages: [defineMessage("pick", { trio: v.pipe(v.array(v.number()), v.readonly()) })],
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
