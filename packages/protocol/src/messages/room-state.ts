import type { Settings, View } from "@arcade/agar-engine";
import type { MatchEvent } from "@arcade/rope-sim";
import type { ChatLine, Joined, PickRequest, RopeStatus, ServerMessage } from "./types.js";

/** All that has come from the joined room, so that a screen that opens late misses nothing. */
export interface RoomState extends Joined {
  /** The latest 100 lines. */
  readonly chat: readonly ChatLine[];
  /** Agar: this round's rules. */
  readonly settings: Settings | null;
  /** Agar: the latest view. */
  readonly view: View | null;
  /** Agar: the pause before the next round as it was announced, or null during play. */
  readonly intermission: { readonly secondsLeft: number } | null;
  /** Rope: this match's events so far. */
  readonly ropeEvents: readonly MatchEvent[];
  readonly ropeStatus: RopeStatus | null;
  /** Rope: the pick that the server is waiting for from this client. */
  readonly pick: PickRequest | null;
}

const CHAT_LINES = 100;

/** The state on joining. The chat is kept if it is the same room again. */
export function enter({ room, role, side }: Joined, before: RoomState | null): RoomState {
  const chat = before?.room.code === room.code ? before.chat : [];
  const empty = { settings: null, view: null, intermission: null, ropeEvents: [], ropeStatus: null, pick: null };
  return { room, role, side, chat, ...empty };
}

/** The state after one of the room's messages. */
export function advance(state: RoomState, message: ServerMessage): RoomState {
  switch (message.type) {
    case "room":
      return { ...state, room: message.room };
    case "chat":
      return { ...state, chat: [...state.chat, { from: message.from, text: message.text }].slice(-CHAT_LINES) };
    case "round":
      return { ...state, settings: message.settings, view: null, intermission: null };
    case "intermission":
      return { ...state, intermission: message };
    case "rope-events":
      return { ...state, ropeEvents: [...state.ropeEvents.slice(0, message.from), ...message.events] };
    case "rope-pick":
      return { ...state, pick: message };
    case "rope-status": {
      const thinking = state.side !== undefined && message.coaches[state.side - 1].thinking;
      return { ...state, ropeStatus: message, pick: thinking ? state.pick : null };
    }
    default:
      return state;
  }
}
