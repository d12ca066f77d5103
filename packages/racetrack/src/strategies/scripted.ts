import type { Move } from "../rules/nine-moves.js";
import type { Decision, Race, Strategy } from "../rules/race.js";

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
