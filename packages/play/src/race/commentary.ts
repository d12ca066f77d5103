import { count } from "@arcade/play/common";
import type { Car, Motion, Move, Point, Race, RaceResult, Start } from "@arcade/racetrack";
import { digitOf, findListEnd, type Hint } from "@arcade/racetrack/internal";
import type { Drivers } from "../../../../apps/cli/src/games/race/setup/drivers.js";

export const CRASH_MARK = "X";

/** A move as the screen calls it. */
export function nameOf(move: Move): string {
  return move === "NONE" ? "coast" : move.toLowerCase().replace("_", "-");
}

export function placeOf({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function velocityOf({ vx, vy }: Motion): string {
  return placeOf({ x: vx, y: vy });
}

/** The cars as they are drawn. Wrecks come last, so that a crash into a car shows. */
export function marksOf({ cars }: Race): Start[] {
  const wrecks = cars.filter(({ crashed }) => crashed).map(({ x, y }) => ({ id: CRASH_MARK, x, y }));
  return [...cars.filter(({ crashed }) => !crashed), ...wrecks];
}

/** What to tell before the start, if anything. */
export function warningOf({ cars, starts }: Race): string | undefined {
  const notes = [
    ...(starts.some(({ crossings }) => crossings < 0) ? ["The lap begins at the line."] : []),
    ...(cars.some(({ id }) => id === CRASH_MARK) ? [`Warning: car ${CRASH_MARK} looks like a crash.`] : []),
  ];
  return notes.join(" ") || undefined;
}

/** What has become of a car's move list, once it has no more moves. */
export function describeListEnd(car: Car, drivers: Drivers): string | undefined {
  const end = drivers.get(car.id)?.name === "list" ? findListEnd(car) : undefined;
  if (end === undefined) return undefined;
  return end === 1 ? "is empty" : `ran out at move ${end}`;
}

/** What is worth telling of a car's last turn, if anything. */
export function newsOf(car: Car, drivers: Drivers): string | undefined {
  const [last, before] = [car.history.at(-1), car.history.at(-2)];
  const listEnd = describeListEnd(car, drivers);
  if (car.crashed && listEnd) return `Car ${car.id} crashed: its list ${listEnd}.`;
  if (car.crashed) return `Car ${car.id} crashed at ${placeOf(car)}.`;
  if (last?.status === before?.status) return undefined;
  if (listEnd) return `Car ${car.id}'s list ${listEnd}.`;
  if (last?.status === "no-route") return `Car ${car.id} has no route, and stops.`;
  return last?.status === "waiting" ? `Car ${car.id} is boxed in, and waits.` : undefined;
}

export function describeHint({ move, moves }: Hint): string {
  if (!move) return "Hint: no way to the finish from here";
  const outlook = moves.length > 0 ? `${count(moves.length, "move")} left` : "wait for a gap";
  return `Hint: ${digitOf(move)} ${nameOf(move)}, ${outlook}`;
}

/** How a car did against the fewest moves, which are 0 where it had no route. */
export function describeScore({ id, history }: Car, best: number): string {
  if (best === 0) return `Car ${id} had no way to the finish`;
  if (history.at(-1)?.outcome !== "finish") return `Best possible for car ${id}: ${count(best, "move")}`;
  const moves = count(history.length, "move");
  return history.length === best ? `${moves}: the best possible!` : `${moves}; the best possible is ${best}`;
}

export function verdictOf(result: RaceResult, { maxRounds, cars }: Race): string {
  if (result.kind === "finish") return `Car ${result.winner} wins in ${count(result.turns, "move")}!`;
  if (result.kind !== "none") return `Car ${result.winner} wins: it alone has not crashed.`;
  const reasons = {
    "all-crashed": cars.length === 1 ? "the only car has crashed" : "every car has crashed",
    standstill: "no car will move any more",
    "round-limit": `the limit of ${count(maxRounds, "round")} is reached`,
  };
  return `No winner: ${reasons[result.reason]}.`;
}

/** The race as `--json` prints it. One that a person left has the reason "left". */
export function summaryOf({ result, cars }: Race): object {
  const ending =
    result && result.kind !== "none"
      ? { result: result.kind, winner: result.winner, turns: result.turns }
      : { result: "none", winner: null, turns: null, reason: result?.reason ?? "left" };
  return { ...ending, cars: cars.map(({ id, x, y, crashed }) => ({ id, x, y, crashed })) };
}
