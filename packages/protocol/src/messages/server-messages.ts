import * as v from "valibot";
import { codeSchema, countSchema, defineMessage, frameSchema, textSchema } from "../common/schemas.js";
import { ALL_PROTOCOLS, type AnyProtocol } from "../games/table.js";
import { type RoomInfo, roomInfoSchema } from "./rooms.js";

// A later server may list games that this client has never heard of.
const knownRooms = v.pipe(
  v.array(v.fallback(v.nullable(roomInfoSchema), null)),
  v.transform((rooms: (RoomInfo | null)[]): readonly RoomInfo[] => rooms.filter((room) => room !== null)),
);
const place = { role: v.picklist(["player", "watcher"]), side: v.optional(v.picklist([1, 2])) };
const chatLine = { from: v.nullable(textSchema), text: textSchema, number: v.optional(countSchema) };

const SCHEMAS = [
  // If `resumed`, the room was kept: `joined` follows, then all that a late joiner gets.
  defineMessage("welcome", {
    token: v.string(),
    name: textSchema,
    resumed: v.boolean(),
    accepts: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  }),
  defineMessage("rooms", { rooms: knownRooms }),
  // These two answer `peek` and `log`, with null if there is no such room or log.
  defineMessage("peeked", { code: v.string(), room: v.fallback(v.nullable(roomInfoSchema), null) }),
  defineMessage("log", { number: countSchema, text: v.nullable(v.string()) }),
  // Comes before any other message of the room.
  defineMessage("joined", { room: roomInfoSchema, ...place }),
  // The people in the joined room have changed.
  defineMessage("room", { room: roomInfoSchema }),
  // The room lives on the server whose address is `url`.
  defineMessage("redirect", { url: v.string(), room: codeSchema }),
  defineMessage("left", { reason: textSchema, message: textSchema }),
  defineMessage("refused", { code: textSchema, message: textSchema }),
  defineMessage("chat", chatLine),
  // For somebody who is back: the latest lines that were meant for them, since nobody knows which of those arrived.
  defineMessage("chat-history", { lines: v.pipe(v.array(v.object(chatLine)), v.readonly()) }),
  defineMessage("pong", { id: countSchema }),
  defineMessage("shutdown", {}),
  ...ALL_PROTOCOLS.flatMap<AnyProtocol["serverMessages"][number]>(({ serverMessages }) => serverMessages),
];
const BY_TYPE = new Map(SCHEMAS.map((schema) => [String(schema.entries.type.literal), schema]));

/** What a server sends, as JSON in a text frame. */
export type ServerMessage = v.InferOutput<(typeof SCHEMAS)[number]>;

/** Checks a server's text frame and cleans its text. A type from a later server is "unknown". It never throws. */
export function parseServerMessage(text: string): ServerMessage | "unknown" | "unreadable" {
  const frame = v.safeParse(frameSchema, text);
  if (!frame.success) return "unreadable";
  const schema = BY_TYPE.get(frame.output.type);
  if (!schema) return "unknown";
  const parsed = v.safeParse(schema, frame.output, { abortEarly: true });
  return parsed.success ? parsed.output : "unreadable";
}
