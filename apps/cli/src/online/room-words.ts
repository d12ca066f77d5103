import type { Game, RoomInfo } from "@arcade/protocol";

export const GAME_NAMES: Readonly<Record<Game, string>> = { agar: "Agar", rope: "Rope" };

/** "5 min", "90 s". */
export function duration(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

export function hasSeat({ players, seats }: RoomInfo): boolean {
  return players < seats;
}

/** "3/10", "2/2 full", or a dash where only the computer plays. */
export function seating(room: RoomInfo): string {
  return room.seats === 0 ? "-" : `${room.players}/${room.seats}${hasSeat(room) ? "" : " full"}`;
}

/** "2 teams, 5 min", "person v strongest". */
export function setup(room: RoomInfo): string {
  if (room.game === "rope") return room.coaches.map((coach) => (coach === "human" ? "person" : coach)).join(" v ");
  return `${room.ffa ? "free-for-all" : `${room.teams} teams`}, ${duration(room.seconds)}`;
}
