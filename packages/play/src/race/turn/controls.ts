import type { Car, Move, Point, Race } from "@arcade/racetrack";
import type { Glide } from "./glide.js";

/** How far the cars have been seen to come. */
export type Gliding = Pick<Glide, "sliding" | "doneBy" | "shown">;

/** What a screen needs to draw a race and to move in it, be the race on this machine or in a room. */
export interface RaceControls {
  /** In a room, each race is another object, and may have another track. */
  readonly race: Race;
  readonly playback: Gliding;
  selected: Move;
  /** Whether a person's input steers a car. */
  readonly driving: boolean;
  /** Whether it is that person's turn in `race`. */
  readonly onTurn: boolean;
  /** Whether it is, and all cars have been seen to arrive. */
  readonly choosing: boolean;
  /** The car to keep in sight. */
  readonly followed: Car;
  /** Lets time pass. */
  advance(ms: number): void;
  /** Moves the selection across the nine moves. */
  steer(by: Point): void;
  playSelected(): void;
}
