import type { Car, Race, RaceResult, Track } from "@arcade/racetrack";
import { Cell } from "@arcade/racetrack";
import { type Hint, toDigit } from "@arcade/racetrack/internal";
import { count } from "../common/index.js";
import type { RaceSession } from "./session.js";
import { formatPlace, nameMove } from "./turn/choice.js";

export const CRASH_MARK = "X";

/** "40 x 12, 2 cars". */
export function describeSize({ width, height, cars }: Track): string {
  return `${width} x ${height}, ${count(cars.length, "car")}`;
}

/** What wins. The finish line's arrows say the way too, but on a circuit the cars' markings cover them at the start. */
export function describeGoal({ track: { cells }, starts }: Race): string {
  if (cells.includes(Cell.Goal)) return "Be first to touch the goal, from any side";
  const headings = { right: Cell.FinishRight, left: Cell.FinishLeft, down: Cell.FinishDown, up: Cell.FinishUp };
  const ways = Object.entries(headings).flatMap(([way, cell]) => (cells.includes(cell) ? [way] : []));
  const task = starts.some(({ crossings }) => crossings < 0) ? "Drive a whole lap first" : "Be first over the line";
  return `${task}, ${ways.length === 1 ? `heading ${ways[0]}` : "along its arrows"}`;
}

/** What to tell before the start, if anything. */
export function describeStart({ cars, starts }: Race): string | undefined {
  const notes = [
    ...(starts.some(({ crossings }) => crossings < 0) ? ["The lap begins at the line."] : []),
    ...(cars.some(({ id }) => id === CRASH_MARK) ? [`Warning: car ${CRASH_MARK} looks like a crash.`] : []),
  ];
  return notes.join(" ") || undefined;
}

/** What has become of a car's move list, once it has no more moves. */
export function describeListEnd(car: Car, session: RaceSession): string | undefined {
  if (session.findDriver(car).name !== "list" || car.history.at(-1)?.status !== "idle") return undefined;
  const end = car.history.findIndex(({ status }) => status === "idle") + 1;
  return end === 1 ? "is empty" : `ran out at move ${end}`;
}

/** What is worth telling of a car's last turn, if anything. */
export function describeNews(car: Car, session: RaceSession): string | undefined {
  const [last, before] = [car.history.at(-1), car.history.at(-2)];
  const listEnd = describeListEnd(car, session);
  if (last?.status === "out") return `Car ${car.id} is out: its bot failed.`;
  if (car.crashed && listEnd) return `Car ${car.id} crashed: its list ${listEnd}.`;
  if (car.crashed) return `Car ${car.id} crashed at ${formatPlace(car)}.`;
  if (last?.status === before?.status) return undefined;
  if (listEnd) return `Car ${car.id}'s list ${listEnd}.`;
  if (last?.status === "no-route") return `Car ${car.id} has no route, and stops.`;
  return last?.status === "waiting" ? `Car ${car.id} is boxed in, and waits.` : undefined;
}

export function describeHint({ move, moves }: Hint): string {
  if (!move) return "Hint: no way to the finish from here";
  const outlook = moves.length > 0 ? `${count(moves.length, "move")} left` : "wait for a gap";
  return `Hint: ${toDigit(move)} ${nameMove(move)}, ${outlook}`;
}

/** How a car did against the fewest moves, which are 0 where it had no route. */
export function describeScore({ id, history }: Car, best: number): string {
  if (best === 0) return `Car ${id} had no way to the finish`;
  if (history.at(-1)?.outcome !== "finish") return `Best possible for car ${id}: ${count(best, "move")}`;
  const moves = count(history.length, "move");
  return history.length === best ? `${moves}: the best possible!` : `${moves}; the best possible is ${best}`;
}

export function describeVerdict(result: RaceResult, { maxRounds, cars }: Race): string {
  if (result.kind === "finish") return `Car ${result.winner} wins in ${count(result.turns, "move")}!`;
  if (result.kind !== "none") return `Car ${result.winner} wins: it alone has not crashed.`;
  const reasons = {
    "all-crashed": cars.length === 1 ? "the only car has crashed" : "every car has crashed",
    standstill: "no car will move any more",
    "round-limit": `the limit of ${count(maxRounds, "round")} is reached`,
  };
  return `No winner: ${reasons[result.reason]}.`;
}
