import type { Car, Motion, Move, Point, Race, RaceResult, Start } from "@arcade/racetrack";
import { count } from "../command/output.js";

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
export function warningOf({ cars }: Race): string | undefined {
  return cars.some(({ id }) => id === CRASH_MARK) ? `Warning: car ${CRASH_MARK} looks like a crash.` : undefined;
}

/** What is worth telling of a car's last turn, if anything. */
export function newsOf(car: Car): string | undefined {
  const [last, before] = [car.history.at(-1), car.history.at(-2)];
  if (car.crashed) return `Car ${car.id} crashed at ${placeOf(car)}.`;
  if (last?.status === before?.status) return undefined;
  if (last?.status === "no-route") return `Car ${car.id} has no route, and stops.`;
  return last?.status === "waiting" ? `Car ${car.id} is boxed in, and waits.` : undefined;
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
