import type { Game, RoomInfo } from "@arcade/protocol";
import { setupOf } from "@arcade/protocol/internal";

export const GAME_TITLES: Readonly<Record<Game, string>> = { agar: "Agar", rope: "Game of the Rope" };

export const GAME_PITCHES: Readonly<Record<Game, string>> = {
  agar: "Eat, grow, split, and keep off the spikes.",
  rope: "Coach a tug of war. Pick three, rest two.",
};

/** Who is in a room. */
export function peopleIn({ players, seats, watchers }: RoomInfo): string {
  const playing = seats > 0 ? `${players} of ${seats} playing` : "bots only";
  return watchers > 0 ? `${playing}, ${watchers} watching` : playing;
}

/** How a room is set up, and who is in it. */
export function factsOf(room: RoomInfo): string {
  return `${setupOf(room)} · ${peopleIn(room)}`;
}
