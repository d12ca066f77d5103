import { ROOM_SETTINGS, real, seconds, whole } from "@arcade/rooms";
import * as v from "valibot";

/** Every limit and timing of a server, with its default, range and meaning. */
export const SERVER_SETTINGS = {
  maxRooms: whole(200, 1, 100_000, "most rooms on this server"),
  maxPeople: whole(200, 1, 100_000, "most players and watchers in one room"),
  maxConnections: whole(2000, 1, 1e6, "most connections"),
  maxLoad: whole(600, 1, 1e6, "most load of all running rooms, in thousandths of a core; a room of ten is 7"),
  maxPerAddress: whole(64, 1, 1e6, "most connections from one address; it holds for loopback only when set"),
  roomsPerAddress: whole(64, 1, 100_000, "most rooms made from one address, empty ones included"),
  loadPerAddress: whole(300, 1, 1e6, "most load from one address"),

  messageBytes: whole(4096, 256, 2 ** 20, "largest message from a client"),
  messagesPerSecond: real(60, 0.001, 1e6, "messages a second from one client; more are dropped"),
  messageBurst: whole(120, 1, 1e6, "messages that one client may send at once"),
  floodMessages: whole(600, 1, 1e6, "dropped messages that close a connection; each minute forgives as many"),
  entriesPerSecond: real(2, 0.001, 1e6, "rooms that one client may create or join in a second, after the first ten"),
  helloSeconds: seconds(5, "time to send the first message"),
  pingSeconds: seconds(3, "time between pings"),
  missedPings: whole(2, 1, 1000, "unanswered pings after which a client counts as dropped"),
  skipBytes: whole(64 * 1024, 1, 2 ** 30, "unsent bytes to one client past which its views are skipped"),
  closeBytes: whole(2 ** 20, 1, 2 ** 30, "unsent bytes to one client past which it is closed"),

  ...ROOM_SETTINGS,
  chatSeconds: seconds(1, "least time between one person's chat lines"),
  graceSeconds: seconds(30, "time that a dropped player keeps their seat"),
  listSeconds: seconds(1, "time between updates of the live room list"),

  leaseSeconds: seconds(15, "time that a room stays in a shared directory unless renewed"),
  renewSeconds: seconds(5, "time between renewals of a room's lease"),
  shutdownSeconds: seconds(3, "time that clients get to close when the server stops"),
} as const;

/** A value for every name in {@link SERVER_SETTINGS}. */
export type ServerSettings = { readonly [Name in keyof typeof SERVER_SETTINGS]: number };

/** A server that cannot start as asked. The message is one line that names the cause. */
export class ServerError extends Error {
  override readonly name = "ServerError";
}

/** Pairs of settings of which the first must be the smaller. */
const ORDERED = [
  ["skipBytes", "closeBytes"],
  ["renewSeconds", "leaseSeconds"],
] as const;

/** Checks settings and fills in the defaults. Throws a {@link ServerError}. */
export function parseServerSettings(input: Partial<ServerSettings> = {}): ServerSettings {
  const parsed = v.safeParse(v.strictObject(SERVER_SETTINGS), input);
  if (!parsed.success) {
    const [{ path, expected, message, received }] = parsed.issues;
    const name = String(path?.[0].key);
    if (expected !== "never") throw new ServerError(`${name} ${message}, not ${received}`);
    throw new ServerError(`there is no setting "${name}"; the settings are ${Object.keys(SERVER_SETTINGS).join(", ")}`);
  }
  const settings = parsed.output;
  for (const [small, large] of ORDERED) {
    if (settings[small] < settings[large]) continue;
    throw new ServerError(`${small} (${settings[small]}) must be less than ${large} (${settings[large]})`);
  }
  return settings;
}
