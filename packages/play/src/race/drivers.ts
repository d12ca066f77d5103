import type { Move, Point, SearchOptions, Strategy } from "@arcade/racetrack";
import { follower, moveList, pathFinder, still } from "@arcade/racetrack";

/** Who drives a car, as plain data that can go to a thread. */
export type Driver =
  | { name: "still" | "user" | "finder" }
  | { name: "list"; moves: readonly Move[] }
  | { name: "follow"; points: readonly Point[] };

/** The drivers of a race, by their cars' characters. */
export type Drivers = ReadonlyMap<string, Driver>;

/** In the order in which they are offered. One that `searches` does so in a thread. */
export const DRIVER_KINDS: readonly { name: Driver["name"]; note: string; searches?: true }[] = [
  { name: "still", note: "does not move" },
  { name: "user", note: "you drive" },
  { name: "list", note: "plays a list of moves, then coasts" },
  { name: "follow", note: "crosses a list of points, then finishes", searches: true },
  { name: "finder", note: "finds the fastest route by itself", searches: true },
];

export function createStrategy(driver: Driver, options?: SearchOptions): Strategy {
  switch (driver.name) {
    case "user":
      throw new RangeError("a person's car is not driven by the computer");
    case "still":
      return still;
    case "list":
      return moveList(driver.moves);
    case "follow":
      return follower(driver.points, options);
    case "finder":
      return (race) => pathFinder(race, options);
  }
}
