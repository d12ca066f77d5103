import type { Action, PlayerId } from "../view/view.js";
import type { World } from "./world.js";

/** One thing done to a world from outside. Its seed, its settings and its inputs, tick by tick, are the whole of a round. */
export type Input =
  | { readonly type: "join"; readonly name: string; readonly person?: boolean }
  | { readonly type: "leave"; readonly player: PlayerId }
  | { readonly type: "act"; readonly player: PlayerId; readonly action: Required<Action> };

/** A pointer's offset counts in steps of this many board units: finer than a pixel, and exact in binary. */
export const POINTER_STEP = 1 / 16;
/** The most steps on either axis, so that an offset fits 16 bits. */
const MOST_STEPS = 0x7fff;

/** Rounds an action to what can be stored exactly. Too long an offset is shortened along its direction. */
export function quantise(action: Action): Required<Action> {
  const { dx, dy } = action;
  if (!Number.isFinite(dx) || !Number.isFinite(dy)) {
    throw new RangeError(`an action's dx and dy must be finite numbers, not ${String(dx)} and ${String(dy)}`);
  }
  const stepsPerUnit = Math.min(1 / POINTER_STEP, MOST_STEPS / Math.max(Math.abs(dx), Math.abs(dy)));
  // `| 0` turns -0, which no integer can store, into 0.
  const round = (offset: number): number => (Math.round(offset * stepsPerUnit) | 0) * POINTER_STEP;
  return { dx: round(dx), dy: round(dy), split: Boolean(action.split), throw: Boolean(action.throw) };
}

/** Carries out an input, and returns the player whom it concerns. */
export function applyInput(world: World, input: Input): PlayerId {
  if (input.type === "join") return world.join(input.name);
  if (input.type === "leave") world.leave(input.player);
  else world.act(input.player, input.action);
  return input.player;
}
