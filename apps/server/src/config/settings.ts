import type { SettingInfo } from "@arcade/agar-engine";
import { parseByTable, real, whole } from "@arcade/agar-engine/internal";

function seconds(value: number, description: string): SettingInfo<number> {
  return real(value, 0.001, 86_400, description);
}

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

  nameLength: whole(24, 1, 24, "characters in a name"),
  chatLength: whole(200, 1, 200, "characters in a chat line"),
  chatSeconds: seconds(1, "least time between one person's chat lines"),

  graceSeconds: seconds(30, "time that a dropped player keeps their seat"),
  emptySeconds: seconds(60, "time after which a room with nobody in it closes"),
  viewsPerSecond: real(20, 1, 100, "agar views sent to each client in a second"),
  resultSeconds: seconds(10, "time that a room shows the result before it starts again"),
  pickSeconds: seconds(20, "time that a rope coach has to pick"),
  standInSeconds: seconds(15, "time that a lone coach in a public rope room waits before a strategy stands in"),
  ropePace: real(1, 0.1, 10_000, "speed of a rope match, as a multiple of the watchable pace"),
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
  return parseByTable(SERVER_SETTINGS, ORDERED, input, ServerError);
}
