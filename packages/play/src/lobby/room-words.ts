import type { Game, Joined, RoomInfo } from "@arcade/protocol";
import { GAME_OFFERS } from "./games.js";

/** Whether one more person could play in a room. */
export function hasSeat({ players, seats }: RoomInfo): boolean {
  return players < seats;
}

/** How a room is set up: "2 teams, 5 min", "person v strongest". */
export function describeSetup<Name extends Game>(room: Extract<RoomInfo, { game: Name }> & { game: Name }): string {
  const game: Name = room.game;
  return GAME_OFFERS[game].describe(room);
}

/** Who is in a room. */
export function describePeople({ players, seats, watchers }: RoomInfo): string {
  const playing = seats > 0 ? `${players} of ${seats} playing` : "bots only";
  return watchers > 0 ? `${playing}, ${watchers} watching` : playing;
}

export function describeRoom(room: RoomInfo): string {
  return `${describeSetup(room)} · ${describePeople(room)}`;
}

/** What a watcher needs to know of their place, or "" for a player. */
export function describeRole({ role, room }: Joined): string {
  if (role === "player") return "";
  if (room.seats === 0) return "You are watching. Only the computer plays in this room.";
  return hasSeat(room) ? "You are watching. A seat is free." : "You are watching: the room is full.";
}
