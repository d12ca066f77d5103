import type { Move } from "../rules/move.js";
import type { Car, Decision, Race, Strategy } from "../rules/race.js";

/** The strategy that never accelerates. */
export function still(): Decision {
  return { move: "NONE", status: "idle" };
}

/** A strategy that plays `moves` in order, and then coasts. */
export function moveList(moves: readonly Move[]): Strategy {
  return (race: Race): Decision => {
    const move = moves.at(race.current.history.length);
    return move ? { move, status: "driving" } : still();
  };
}

/** For a car that a `moveList` drives: the number of the first move that its list did not have, once that is played. */
export function findListEnd({ history }: Car): number | undefined {
  if (history.at(-1)?.status !== "idle") return undefined;
  return history.findIndex(({ status }) => status === "idle") + 1;
}
