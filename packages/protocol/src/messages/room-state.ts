import type { Update } from "../common/game-protocol.js";
import { ALL_PROTOCOLS, type Merged } from "../games/table.js";
import type { ChatLine, Joined, RoomInfo } from "./rooms.js";
import type { ServerMessage } from "./server-messages.js";

/** All that has come from the joined room, so that a screen that opens late misses nothing. */
export interface RoomState extends Joined, Merged<"state"> {
  /** The latest 100 lines. */
  readonly chat: readonly ChatLine[];
}

/** The events that a room's messages cause. */
export interface RoomEvents extends Merged<"events"> {
  /** The people in the joined room have changed. */
  room: RoomInfo;
  /** A line of the room's chat, the client's own included. */
  chat: ChatLine;
}

type RoomUpdate = Update<RoomState, RoomEvents>;

const CHAT_LINES = 100;
const EMPTY: Merged<"state"> = Object.assign({}, ...ALL_PROTOCOLS.map(({ emptyState }) => emptyState));
const GAME_BY_TYPE = new Map<string, { advance(message: ServerMessage, state: RoomState): RoomUpdate }>(
  ALL_PROTOCOLS.flatMap((game) => game.serverMessages.map(({ entries }) => [entries.type.literal, game] as const)),
);

/** The state on joining. The chat is kept if it is the same room again. */
export function enter({ room, role, side }: Joined, before: RoomState | null): RoomState {
  return { room, role, side, chat: before?.room.code === room.code ? before.chat : [], ...EMPTY };
}

/** Whether a line comes after all that have been heard. */
export function isNewLine({ number }: ChatLine, heard: readonly ChatLine[]): boolean {
  return number === undefined || heard.every((line) => (line.number ?? 0) < number);
}

/** What one of the room's messages does to its state. */
export function advance(message: ServerMessage, state: RoomState): RoomUpdate | undefined {
  if (message.type === "room") return { changes: { room: message.room }, event: "room", value: message.room };
  if (message.type !== "chat") return GAME_BY_TYPE.get(message.type)?.advance(message, state);
  const { type: _, ...line } = message;
  return { changes: { chat: [...state.chat, line].slice(-CHAT_LINES) }, event: "chat", value: line };
}
