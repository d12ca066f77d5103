import { SETTINGS, type Settings } from "@arcade/agar-engine";
import { parseSettings } from "@arcade/agar-engine/internal";
import { SETTINGS as ROPE_SETTINGS } from "@arcade/rope-sim";
import { coachViewSchema, matchEventSchema } from "@arcade/rope-sim/internal";
import * as v from "valibot";
import { parseJson } from "./json.js";
import { codeSchema, countSchema, type RoomInfo, roomInfoSchema, textSchema } from "./rooms.js";
import type { ServerMessage } from "./types.js";

const seconds = v.pipe(v.number(), v.finite(), v.minValue(0));
const coach = v.object({ name: v.nullable(textSchema), human: v.boolean(), thinking: v.boolean() });

// A later server may list games and send settings that this client has never heard of.
const knownRooms = v.pipe(
  v.array(v.fallback(v.nullable(roomInfoSchema), null)),
  v.transform((rooms: (RoomInfo | null)[]) => rooms.filter((room) => room !== null)),
);

/** Keeps only the settings that `known` names. */
function settingsIn(known: object): v.GenericSchema<unknown, object> {
  return v.object(Object.fromEntries(Object.keys(known).map((name) => [name, v.optional(v.unknown())])));
}

const agarSettings: v.GenericSchema<unknown, Settings> = v.pipe(
  settingsIn(SETTINGS),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return parseSettings(dataset.value);
    } catch (error) {
      addIssue({ message: String(error) });
      return NEVER;
    }
  }),
);
const withRopeSettings: v.GenericSchema = v.looseObject({ settings: settingsIn(ROPE_SETTINGS) });
const withRopeSetup: v.GenericSchema = v.looseObject({ setup: v.exactOptional(withRopeSettings) });
const coachView = v.pipe(withRopeSettings, coachViewSchema);
const matchEvent = v.pipe(withRopeSetup, matchEventSchema);

const MESSAGES = [
  v.object({ type: v.literal("welcome"), token: v.string(), name: textSchema, resumed: v.boolean() }),
  v.object({ type: v.literal("rooms"), rooms: knownRooms }),
  v.object({
    type: v.literal("joined"),
    room: roomInfoSchema,
    role: v.picklist(["player", "watcher"]),
    side: v.optional(v.picklist([1, 2])),
  }),
  v.object({ type: v.literal("room"), room: roomInfoSchema }),
  v.object({ type: v.literal("redirect"), url: v.string(), room: codeSchema }),
  v.object({ type: v.literal("left"), reason: textSchema, message: textSchema }),
  v.object({ type: v.literal("refused"), code: textSchema, message: textSchema }),
  v.object({ type: v.literal("chat"), from: v.nullable(textSchema), text: textSchema }),
  v.object({ type: v.literal("pong"), id: countSchema }),
  v.object({ type: v.literal("shutdown") }),
  v.object({ type: v.literal("round"), settings: agarSettings }),
  v.object({ type: v.literal("intermission"), secondsLeft: seconds }),
  v.object({ type: v.literal("rope-events"), from: countSchema, events: v.array(matchEvent) }),
  v.object({ type: v.literal("rope-pick"), view: coachView, secondsLeft: seconds }),
  v.object({
    type: v.literal("rope-status"),
    phase: v.picklist(["waiting", "playing", "over"]),
    coaches: v.tuple([coach, coach]),
    secondsLeft: v.nullable(seconds),
  }),
];

const BY_TYPE = new Map<string, v.GenericSchema<unknown, ServerMessage>>(
  MESSAGES.map((schema) => [schema.entries.type.literal, schema]),
);
const envelope = v.object({ type: v.string() });

/** Checks a server's text frame and cleans its text. A type from a later server is "unknown". It never throws. */
export function parseServerMessage(text: string): ServerMessage | "unknown" | "unreadable" {
  const data = parseJson(text);
  if (!v.is(envelope, data)) return "unreadable";
  const schema = BY_TYPE.get(data.type);
  if (!schema) return "unknown";
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return parsed.success ? parsed.output : "unreadable";
}
