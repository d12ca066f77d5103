import type { Decision, Level, Move, Point, SearchOptions, Strategy } from "@arcade/racetrack";
import { follower, moveList, opponent, pathFinder, still } from "@arcade/racetrack";
import { LEVELS, type LevelMoves } from "@arcade/racetrack/internal";
import { count } from "../common/index.js";

export { DEFAULT_LEVEL, LEVELS, type LevelMoves } from "@arcade/racetrack/internal";

/** Who drives a car, as plain data that can go to a thread. */
export type Driver =
  | { name: "still" | "user" | "finder" | Level }
  | { name: "bot"; spec: string }
  /** With `goesOut`, the car does not coast after its last move, but is out, as its bot was. */
  | { name: "list"; moves: readonly Move[]; goesOut?: boolean }
  | { name: "follow"; points: readonly Point[] };

/** What a car plays whose bot has failed. */
export const OUT: Decision = { move: "NONE", status: "out" };

/** The drivers of a race, by their cars' characters. */
export type Drivers = ReadonlyMap<string, Driver>;

/** In the order in which they are offered. One that `searches` does so in a thread. */
export const DRIVER_KINDS: readonly { name: Exclude<Driver["name"], "bot">; note: string; searches?: true }[] = [
  { name: "still", note: "does not move" },
  { name: "user", note: "you drive" },
  { name: "list", note: "plays a list of moves, then coasts" },
  { name: "follow", note: "crosses a list of points, then finishes", searches: true },
  { name: "finder", note: "finds the fastest route by itself", searches: true },
  { name: "easy", note: "takes it slowly", searches: true },
  { name: "normal", note: "drives well, but sees only the next bend", searches: true },
  { name: "perfect", note: "drives as finder does", searches: true },
];

/** "easy: about 44 moves", with what `SearchService.measureLevels` found; the bare name until then. */
export function describeLevel(level: Level, moves?: LevelMoves): string {
  return moves ? `${level}: about ${count(moves[level], "move")}` : level;
}

/** What a kind of driver does and, for a level, about how many moves it takes. */
export function describeDriverKind({ name, note }: (typeof DRIVER_KINDS)[number], moves: LevelMoves): string {
  const level = LEVELS.find((other) => other === name);
  return level && moves ? `about ${count(moves[level], "move")}: ${note}` : note;
}

export function createStrategy(driver: Driver, options?: SearchOptions): Strategy {
  switch (driver.name) {
    case "user":
    case "bot":
      throw new RangeError(`the car of a ${driver.name} has no built-in strategy`);
    case "still":
      return still;
    case "list": {
      const play = moveList(driver.moves);
      return (race) => (driver.goesOut && race.current.history.length >= driver.moves.length ? OUT : play(race));
    }
    case "follow":
      return follower(driver.points, options);
    case "finder":
      return (race) => pathFinder(race, options);
    default:
      return opponent(driver.name, options);
  }
}
