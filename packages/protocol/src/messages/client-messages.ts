import { COACHES, type CoachName } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import * as v from "valibot";
import { cleanText } from "../common/text.js";
import { parseJson } from "./json.js";
import type { RefusalCode } from "./refusals.js";
import { AGAR_ROOM, countSchema, GAMES, type RoomOptions } from "./rooms.js";
import { type ClientMessage, PROTOCOL_VERSION } from "./types.js";

/** A {@link ClientMessage} that has been checked, with a new room's defaults filled in. Its text is not yet clean. */
export type CheckedMessage = Exclude<ClientMessage, { type: "create" }> | ({ readonly type: "create" } & RoomOptions);

/** A message, or the refusal that answers it. */
export type ParsedMessage =
  | { readonly ok: true; readonly message: CheckedMessage }
  | { readonly ok: false; readonly code: RefusalCode; readonly reason: string };

/** Ten times the side of the largest board, and far from where squaring it would overflow. */
const LARGEST_OFFSET = 1e6;

function setting(name: keyof typeof AGAR_ROOM): v.GenericSchema<unknown, number> {
  const { default: fallback, min, max } = AGAR_ROOM[name];
  const rule = `must be a whole number from ${min} to ${max}`;
  return v.optional(v.pipe(v.number(rule), v.integer(rule), v.minValue(min, rule), v.maxValue(max, rule)), fallback);
}

const flag = v.optional(v.boolean("must be true or false"), false);
const offset = v.pipe(v.number(), v.minValue(-LARGEST_OFFSET), v.maxValue(LARGEST_OFFSET));
const coach = v.custom<CoachName | "human">(
  (name) => name === "human" || (typeof name === "string" && isCoachName(name)),
  `must be one of human, ${Object.keys(COACHES).join(", ")}`,
);
const create = { type: v.literal("create"), private: flag };

const SCHEMAS: { readonly [Type in CheckedMessage["type"]]: v.GenericSchema<unknown, CheckedMessage> } = {
  hello: v.object({ type: v.literal("hello"), version: countSchema, name: v.string(), token: v.optional(v.string()) }),
  list: v.object({ type: v.literal("list") }),
  create: v.variant(
    "game",
    [
      v.strictObject({
        ...create,
        game: v.literal("agar"),
        seats: setting("seats"),
        teams: setting("teams"),
        freeForAll: flag,
        seconds: setting("seconds"),
      }),
      v.strictObject({
        ...create,
        game: v.literal("rope"),
        coaches: v.optional(v.strictTuple([coach, coach], "must name two coaches"), ["human", "strongest"]),
      }),
    ],
    `must be ${GAMES.join(" or ")}`,
  ),
  join: v.object({ type: v.literal("join"), room: v.string(), watch: v.optional(v.boolean()) }),
  quick: v.object({ type: v.literal("quick"), game: v.picklist(GAMES) }),
  leave: v.object({ type: v.literal("leave") }),
  act: v.object({
    type: v.literal("act"),
    dx: offset,
    dy: offset,
    split: v.optional(v.boolean()),
    throw: v.optional(v.boolean()),
  }),
  follow: v.object({ type: v.literal("follow"), target: v.union([countSchema, v.literal("leader"), v.null()]) }),
  aspect: v.object({ type: v.literal("aspect"), aspect: v.pipe(v.number(), v.finite(), v.gtValue(0)) }),
  pick: v.object({ type: v.literal("pick"), trio: v.array(v.number()) }),
  chat: v.object({ type: v.literal("chat"), text: v.string() }),
  ping: v.object({ type: v.literal("ping"), id: countSchema }),
};

const BY_TYPE = new Map(Object.entries(SCHEMAS));
const envelope = v.object({ type: v.string() });
// All that every version's hello is sure to have.
const anyHello = v.object({ type: v.literal("hello"), version: countSchema });

function refuse(code: RefusalCode, reason: string): ParsedMessage {
  return { ok: false, code, reason: cleanText(reason) };
}

/** Checks a client's text frame, and the version if it is a `hello`. It never throws. */
export function parseClientMessage(text: string): ParsedMessage {
  const data = parseJson(text);
  if (!v.is(envelope, data)) return refuse("bad-message", 'A message must be a JSON object with a "type".');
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
