import type { CoachName } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import type { RoomInfo } from "./rooms.js";

/** Whether one more person could play in a room. */
export function hasSeat({ players, seats }: RoomInfo): boolean {
  return players < seats;
}

/** A round's length: "5 min", "90 s". */
export function durationOf(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

/** How a room is set up: "2 teams, 5 min", "person v strongest". */
export function setupOf(room: RoomInfo): string {
  if (room.game === "rope") return room.coaches.map((coach) => (coach === "human" ? "person" : coach)).join(" v ");
  return `${room.freeForAll ? "free-for-all" : `${room.teams} teams`}, ${durationOf(room.seconds)}`;
}

/** The coach that a form's choice asks for. Whatever names no computer coach stands for a person. */
export function coachOf(choice: string): CoachName | "human" {
  return isCoachName(choice) ? choice : "human";
}
