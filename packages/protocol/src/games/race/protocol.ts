import { type Level, MOVES, type Move } from "@arcade/racetrack";
import { DEFAULT_LEVEL, LEVELS } from "@arcade/racetrack/internal";
import * as v from "valibot";
import {
  COMMON_INFO,
  COMMON_OPTIONS,
  type CommonInfo,
  type CommonOptions,
  type GameProtocol,
} from "../../common/game-protocol.js";
import { countSchema, defineMessage, rangeSchema, secondsSchema, textSchema } from "../../common/schemas.js";

/** The defaults and limits of a race room. A share code of `codeLength` still fits a 4 KiB message. */
export const RACE_ROOM = {
  seats: { default: 4, min: 1, max: 9 },
  track: "generated",
  rivals: DEFAULT_LEVEL,
  cells: 20_000,
  codeLength: 3900,
} as const;

/** The time of a round, however many cars share it: slow enough to follow each move. */
export const RACE_ROUND_MS = 320;

/** The sentence for a track that is past those limits. */
export const TRACK_TOO_LARGE =
  "That track is too large for a room, which takes 20,000 cells (such as 200 x 100) and a share code of 3,900 characters. Draw it smaller or simpler.";

/** A new race room, with every default filled in. */
export interface RaceOptions extends CommonOptions {
  readonly game: "race";
  /** A bundled track's name, a share code, or "generated", the default. */
  readonly track: string;
  /** From 1 to 9: 4 unless given. */
  readonly seats: number;
  /** Who drives the cars of free seats: "easy" unless given. With "none" there are no such cars. */
  readonly rivals: Level | "none";
}

/** A race room as the lobby lists it. */
export interface RaceRoomInfo extends CommonInfo {
  readonly game: "race";
  /** A bundled track's name, "generated" or "custom". */
  readonly track: string;
  readonly rivals: string;
}

/** A race on its starting grid. */
export interface RaceStart {
  /** It counts the room's races from 1. */
  readonly number: number;
  /** For `parseTrack`. The race is played with `playOn`, and with no limit on rounds. */
  readonly track: string;
}

/** One car's driver in a race room. */
export interface RaceDriver {
  /** The person's name, or the computer's level. */
  readonly name: string;
  /** A stand-in drives for a person who has missed three turns in a row. */
  readonly kind: "person" | "stand-in" | "computer";
  /** From 1, once the car is home. */
  readonly place: number | null;
  /** The fewest moves from its starting cell, alone on the track. Null until they are found. */
  readonly best: number | null;
}

/** Where a race room stands. */
export interface RaceStatus {
  readonly phase: "waiting" | "racing" | "over";
  /** In the order of the track's cars. */
  readonly drivers: readonly RaceDriver[];
  /** The move that a person is asked for: after how many of the race's moves it comes, and the index of its car. */
  readonly due: { readonly turn: number; readonly car: number } | null;
  /** Time left for that move, or until the next race. Null when no clock runs. */
  readonly secondsLeft: number | null;
  /** Between races, the people who are not ready yet. */
  readonly waitingFor: readonly string[];
}

/** A player's own part in a race room. */
export interface RaceSeat {
  /** The index of their car, or null if they have none in this race. */
  readonly car: number | null;
  readonly ready: boolean;
}

export interface RaceTypes {
  options: RaceOptions;
  info: RaceRoomInfo;
  refusal: "not-your-turn";
  state: {
    readonly raceStart: RaceStart | null;
    /** Race: all cars' moves so far, in the order in which they were played. */
    readonly raceMoves: readonly Move[];
    readonly raceStatus: RaceStatus | null;
    readonly raceSeat: RaceSeat | null;
  };
  events: {
    /** Race: the cars are on the grid. */
    "race-start": RaceStart;
    /** `from` is how many of the race's moves came before these. */
    "race-moves": { readonly from: number; readonly moves: readonly Move[] };
    /** If the move that is `due` is of this client's car, answer with `client.drive`. */
    "race-status": RaceStatus;
    /** Race: comes to a player before each `race-status`. */
    "race-seat": RaceSeat;
  };
}

const RIVALS = [...LEVELS, "none"] as const;
const move = v.picklist(MOVES);
const maybeCount = v.nullable(countSchema);
const driver = v.object({
  name: textSchema,
  kind: v.picklist(["person", "stand-in", "computer"]),
  place: maybeCount,
  best: maybeCount,
});

const serverMessages = [
  defineMessage("race-start", {
    number: countSchema,
    track: v.pipe(v.string(), v.regex(/^(?:goal cells: \*\n)?[ #><v^*a-i\n]+$/)),
  }),
  defineMessage("race-moves", { from: countSchema, moves: v.pipe(v.array(move), v.readonly()) }),
  defineMessage("race-seat", { car: maybeCount, ready: v.boolean() }),
  defineMessage("race-status", {
    phase: v.picklist(["waiting", "racing", "over"]),
    drivers: v.pipe(v.array(driver), v.readonly()),
    due: v.nullable(v.object({ turn: countSchema, car: countSchema })),
    secondsLeft: v.nullable(secondsSchema),
    waitingFor: v.pipe(v.array(textSchema), v.readonly()),
  }),
];

export const race = {
  create: v.strictObject({
    ...COMMON_OPTIONS,
    game: v.literal("race"),
    track: v.optional(v.string("must be a track's name or a share code"), RACE_ROOM.track),
    seats: rangeSchema(RACE_ROOM.seats),
    rivals: v.optional(v.picklist(RIVALS, `must be one of ${RIVALS.join(", ")}`), RACE_ROOM.rivals),
  }),
  quickPlay: {},
  info: v.object({ game: v.literal("race"), ...COMMON_INFO, track: textSchema, rivals: textSchema }),
  // A race room takes the Rope's `ready` as well.
  clientMessages: [defineMessage("drive", { turn: countSchema, move })],
  realTime: false,
  refusals: ["not-your-turn"],
  serverMessages,
  emptyState: { raceStart: null, raceMoves: [], raceStatus: null, raceSeat: null },
  advance({ type: _, ...body }: v.InferOutput<(typeof serverMessages)[number]>, state: RaceTypes["state"]) {
    if ("track" in body) return { changes: { raceStart: body, raceMoves: [] }, event: "race-start", value: body };
    if ("ready" in body) return { changes: { raceSeat: body }, event: "race-seat", value: body };
    if ("phase" in body) return { changes: { raceStatus: body }, event: "race-status", value: body };
    const raceMoves = [...state.raceMoves.slice(0, body.from), ...body.moves];
    return { changes: { raceMoves }, event: "race-moves", value: body };
  },
} satisfies GameProtocol<RaceTypes>;
