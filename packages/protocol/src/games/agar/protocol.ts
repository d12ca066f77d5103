import { LEVELS, type Level, type Mode, SETTINGS, type Settings, type View } from "@arcade/agar-engine";
import { MODE_NAMES, parseSettings } from "@arcade/agar-engine/internal";
import * as v from "valibot";
import {
  COMMON_INFO,
  COMMON_OPTIONS,
  type CommonInfo,
  type CommonOptions,
  type GameProtocol,
} from "../../common/game-protocol.js";
import {
  countSchema,
  defineMessage,
  flagSchema,
  knownSettingsSchema,
  rangeSchema,
  secondsSchema,
  textSchema,
} from "../../common/schemas.js";

/** The defaults and limits of a new agar room. */
export const AGAR_ROOM = {
  seats: { default: 10, min: 1, max: 200 },
  teams: { default: SETTINGS.teams.default, min: 2, max: 8 },
  seconds: { default: SETTINGS.seconds.default, min: 1, max: 3600 },
  mode: "classic",
  level: "normal",
} as const;

/** A new agar room, with every default filled in. */
export interface AgarOptions extends CommonOptions {
  readonly game: "agar";
  /** People and bots together, from 1 to 200: 10 unless given. */
  readonly seats: number;
  /** From 2 to 8: 2 unless given. */
  readonly teams: number;
  /** Free-for-all: each player is a team. False unless given. */
  readonly freeForAll: boolean;
  /** The length of a round, from 1 to 3,600: 300 unless given. */
  readonly seconds: number;
  /** "classic" unless given. */
  readonly mode: Mode;
  /** How well the bots play: "normal" unless given. */
  readonly level: Level;
  /** Puts all people on one team, against the bots. Once they fill it, all teams grow. False unless given. */
  readonly together: boolean;
}

/** An agar room as the lobby lists it. */
export interface AgarRoomInfo extends CommonInfo {
  readonly game: "agar";
  /** It means nothing in free-for-all. */
  readonly teams: number;
  /** Free-for-all: each player is a team. */
  readonly freeForAll: boolean;
  /** The length of a round. */
  readonly seconds: number;
  /** The name of the rules: "classic", "comeback" or one from a later server. An older one leaves out these three. */
  readonly mode?: string;
  /** How well the bots play. */
  readonly level?: string;
  /** Whether all people are on one team. */
  readonly together?: boolean;
}

export interface AgarTypes {
  options: AgarOptions;
  info: AgarRoomInfo;
  refusal: never;
  state: {
    /** Agar: this round's rules. */
    readonly settings: Settings | null;
    /** Agar: the latest view. */
    readonly view: View | null;
    /** Agar: the pause before the next round as it was announced, or null during play. */
    readonly intermission: { readonly secondsLeft: number } | null;
  };
  events: {
    /** An agar round starts, or is joined: earlier views no longer count. */
    round: Settings;
    /** Agar: what the player or the watcher sees, 20 times a second. */
    view: View;
    /** Agar: the round is over, and the next starts in so many seconds. */
    intermission: { readonly secondsLeft: number };
  };
}

/** Ten times the side of the largest board, and far from where squaring it would overflow. */
const LARGEST_OFFSET = 1e6;

const offset = v.pipe(v.number(), v.minValue(-LARGEST_OFFSET), v.maxValue(LARGEST_OFFSET));
const settings: v.GenericSchema<unknown, Settings> = v.pipe(
  knownSettingsSchema(SETTINGS),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parseSettings(dataset.value);
    } catch (error) {
      addIssue({ message: String(error) });
      return NEVER;
    }
  }),
);

const serverMessages = [
  // Comes after `joined` and before each new round. The next view, a binary frame, starts from an empty picture.
  defineMessage("round", { settings }),
  // The round is over. The result itself is in the views.
  defineMessage("intermission", { secondsLeft: secondsSchema }),
];

export const agar = {
  create: v.strictObject({
    ...COMMON_OPTIONS,
    game: v.literal("agar"),
    seats: rangeSchema(AGAR_ROOM.seats),
    teams: rangeSchema(AGAR_ROOM.teams),
    freeForAll: flagSchema,
    seconds: rangeSchema(AGAR_ROOM.seconds),
    mode: v.optional(v.picklist(MODE_NAMES, `must be ${MODE_NAMES.join(" or ")}`), AGAR_ROOM.mode),
    level: v.optional(v.picklist(LEVELS, `must be one of ${LEVELS.join(", ")}`), AGAR_ROOM.level),
    together: flagSchema,
  }),
  quickPlay: {},
  info: v.object({
    game: v.literal("agar"),
    ...COMMON_INFO,
    teams: countSchema,
    freeForAll: v.boolean(),
    seconds: countSchema,
    mode: v.optional(textSchema),
    level: v.optional(textSchema),
    together: v.optional(v.boolean()),
  }),
  clientMessages: [
    defineMessage("act", { dx: offset, dy: offset, split: v.optional(v.boolean()), throw: v.optional(v.boolean()) }),
    defineMessage("follow", { target: v.union([countSchema, v.literal("leader"), v.null()]) }),
    defineMessage("aspect", { aspect: v.pipe(v.number(), v.finite(), v.gtValue(0)) }),
    defineMessage("story", {}),
  ],
  realTime: true,
  refusals: [],
  serverMessages,
  emptyState: { settings: null, view: null, intermission: null },
  advance({ type: _, ...body }: v.InferOutput<(typeof serverMessages)[number]>) {
    return "settings" in body
      ? { changes: { ...body, view: null, intermission: null }, event: "round", value: body.settings }
      : { changes: { intermission: body }, event: "intermission", value: body };
  },
} satisfies GameProtocol<AgarTypes>;
