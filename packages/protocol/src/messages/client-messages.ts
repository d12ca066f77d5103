import * as v from "valibot";
import { countSchema, defineMessage, frameSchema } from "../common/schemas.js";
import { cleanText } from "../common/text.js";
import { ALL_PROTOCOLS, type AnyProtocol, GAMES, type Game, PROTOCOLS } from "../games/table.js";
import type { RefusalCode } from "./refusals.js";
import type { RoomOptions, RoomRequest } from "./rooms.js";

/** The version that `hello` names. It rises only when an old client could no longer play. */
export const PROTOCOL_VERSION = 1;

type PlaySchema = AnyProtocol["clientMessages"][number];

const SCHEMAS = [
  defineMessage("hello", {
    version: countSchema,
    name: v.string(),
    token: v.optional(v.string()),
    games: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  }),
  defineMessage("list", {}),
  defineMessage("join", { room: v.string(), watch: v.optional(v.boolean()) }),
  defineMessage("quick", { game: v.picklist(GAMES) }),
  defineMessage("peek", { room: v.string() }),
  defineMessage("leave", {}),
  defineMessage("log", { number: countSchema }),
  defineMessage("chat", { text: v.string() }),
  defineMessage("ping", { id: countSchema }),
  ...ALL_PROTOCOLS.flatMap<PlaySchema>(({ clientMessages }) => clientMessages),
];
const createSchemas = ALL_PROTOCOLS.map(({ create }) => create);
const BY_TYPE = new Map<string, v.GenericSchema<unknown, CheckedMessage>>(
  SCHEMAS.map((schema) => [schema.entries.type.literal, schema]),
).set("create", v.variant("game", createSchemas, `must be ${GAMES.join(" or ")}`));

/** What a client sends, as JSON in a text frame. `hello` comes first. */
export type ClientMessage = v.InferOutput<(typeof SCHEMAS)[number]> | ({ type: "create" } & RoomRequest);
/** A {@link ClientMessage} that has been checked, with a new room's defaults filled in. Its text is not yet clean. */
export type CheckedMessage = v.InferOutput<(typeof SCHEMAS)[number]> | ({ type: "create" } & RoomOptions);
/** The messages that a game answers. */
export type PlayMessage = v.InferOutput<PlaySchema>;
/** A message, or the refusal that answers it. */
type ParsedMessage = { ok: true; message: CheckedMessage } | { ok: false; code: RefusalCode; reason: string };

/** The types that protocol 1 has gained. A server names those that it takes in `welcome`, and is sent no others. */
export const ADDED_TYPES: readonly ClientMessage["type"][] = ["peek", "log", "draft", "ready", "drive", "story"];

/** The types of message that come many times a second, and cost next to nothing. */
export const REAL_TIME_TYPES: ReadonlySet<string> = new Set(
  ALL_PROTOCOLS.flatMap((game) =>
    game.realTime ? game.clientMessages.map(({ entries }) => entries.type.literal) : [],
  ),
);

/** The `create` message that quick play stands for when no room has a seat. */
export function requestQuickRoom(game: Game): { type: "create" } & RoomOptions {
  return v.parse(PROTOCOLS[game].create, { ...PROTOCOLS[game].quickPlay, type: "create", game });
}

// All that every version's hello is sure to have.
const anyHello = defineMessage("hello", { version: countSchema });

function refuse(code: RefusalCode, reason: string): ParsedMessage {
  return { ok: false, code, reason: cleanText(reason) };
}

/** Checks a client's text frame, and the version if it is a `hello`. It never throws. */
export function parseClientMessage(text: string): ParsedMessage {
  const { success, output: data } = v.safeParse(frameSchema, text);
  if (!success) return refuse("bad-message", 'A message must be a JSON object with a "type".');
  if (data.type === "hello" && v.is(anyHello, data) && data.version !== PROTOCOL_VERSION) {
    const versions = `The client speaks protocol ${data.version} and the server speaks ${PROTOCOL_VERSION}`;
    return refuse("version", `${versions}: update the ${data.version < PROTOCOL_VERSION ? "client" : "server"}.`);
  }
  const schema = BY_TYPE.get(data.type);
  if (!schema) return refuse("bad-message", `There is no message of type "${data.type}".`);
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return { ok: true, message: parsed.output };
  const [issue] = parsed.issues;
  const field = String(issue.path?.[0].key);
  if (issue.expected === "never") return refuse("bad-settings", `The room has no setting "${field}".`);
  return data.type === "create"
    ? refuse("bad-settings", `The room's ${field} ${issue.message}, not ${issue.received}.`)
    : refuse("bad-message", `The field "${field}" of "${data.type}" is wrong. ${issue.message}.`);
}
