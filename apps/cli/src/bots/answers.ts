import { inspect, types } from "node:util";
import type { Action } from "@arcade/agar-engine";
import type { Move } from "@arcade/racetrack";
import { moveNamed } from "@arcade/racetrack/internal";
import { parsePick } from "@arcade/rope-sim/internal";
import { printable } from "../terminal/printable.js";

/** What a bot answers in each game. */
export interface Answers {
  agar: Action;
  rope: number[];
  race: Move;
}

export type BotGame = keyof Answers;

/** The most characters of a bot's value that are shown. */
const SHOWN_LENGTH = 200;

/** Anything that a bot gave or threw, in one short line. */
export function show(value: unknown): string {
  const text = types.isNativeError(value)
    ? `${value.name}: ${value.message}`
    : inspect(value, { breakLength: Infinity });
  return printable(text).slice(0, SHOWN_LENGTH);
}

function isOffset(value: unknown): value is number {
  return Number.isFinite(value);
}

function isFlag(value: unknown): value is boolean | undefined {
  return value === undefined || typeof value === "boolean";
}

function readAction(answer: unknown): Action | null {
  if (typeof answer !== "object" || answer === null) return null;
  const { dx, dy, split, throw: thrown }: { [Key in keyof Action]?: unknown } = answer;
  return isOffset(dx) && isOffset(dy) && isFlag(split) && isFlag(thrown) ? { dx, dy, split, throw: thrown } : null;
}

function readTrio(answer: unknown): number[] | null {
  try {
    return parsePick(typeof answer === "string" ? answer.match(/[^\s,()[\]]+/g)?.map(Number) : answer, 1);
  } catch {
    return null;
  }
}

/** Of a strategy's `Decision` only the move counts: a car that calls itself `driving` would escape the round limit. */
function readMove(answer: unknown): Move | null {
  const move = typeof answer === "object" && answer !== null && "move" in answer ? answer.move : answer;
  if (typeof move !== "string" && typeof move !== "number" && !Array.isArray(move)) return null;
  // As in a move list, brackets may stand round it: Python prints a pair as "(1, 0)".
  return moveNamed(String(move).replace(/^[[(](.*)[\])]$/, "$1"));
}

/** How each game reads a module's value or a program's line. `read` gives null for nonsense. */
export const ANSWERS: { [Game in BotGame]: { expected: string; read(answer: unknown): Answers[Game] | null } } = {
  agar: { expected: 'an action such as {"dx": 10, "dy": 0, "split": false}', read: readAction },
  rope: { expected: "three different numbers from 1 to 5, such as [1, 2, 3]", read: readTrio },
  race: { expected: "a move such as RIGHT, UP_LEFT or NONE", read: readMove },
};
