import { type Point, radiusOf, vectorLength } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { steeringSpeed } from "../tick/move.js";
import { type Hazards, isSafe } from "./hazards.js";
import type { Opponent, Surroundings } from "./surroundings.js";
import type { Temperament } from "./temperament.js";
import { along, distance, dot, toward } from "./vector.js";

/** Board units added to every way, so that a crumb at hand does not outweigh a meal a little further off. */
const BASE_COST = 6;
/** Far more than any rounding error in a cost. */
const ROUNDING = 0.001;
/** Prey runs, and is faster than its hunter: a chase is worth only this share of the prey's size. */
const CATCH_CHANCE = 0.12;
/** The furthest ahead that a hunter reckons where its prey will be, in ticks. */
const LEAD_TICKS = 25;

/** Where a bot wants to go. */
export interface Target {
  readonly place: Point;
  /** The cell that it chases, if it is not after food. */
  readonly prey: Opponent | null;
}

/** The food or prey that gives the most size for the way to it. `hunger` weighs prey; at 0 the bot only grazes. */
export function chooseGoal(
  scene: Surroundings,
  hazards: Hazards,
  heading: Point,
  { hunger, turnCost }: Pick<Temperament, "hunger" | "turnCost">,
): Target | null {
  const { view, settings, me, opponents, teammates } = scene;
  const radius = radiusOf(me.size);
  let best: Target & { readonly worth: number } = { place: me, prey: null, worth: 0 };
  const consider = (place: Point, gain: number, prey: Opponent | null): void => {
    const way = distance(me, place);
    const turn = (1 - dot(heading, toward(me, place, heading))) / 2;
    const worth = gain / (BASE_COST + Math.max(0, way - radius) + turnCost * turn);
    if (worth <= best.worth || !isSafe(place, me, hazards)) return;
    if (!prey && teammates.some((teammate) => distance(teammate, place) < way)) return;
    best = { place, prey, worth };
  };

  for (const food of view.food) {
    // Most food is too far off to beat the best so far, even if it lay straight ahead.
    const leastCost = BASE_COST - ROUNDING + Math.max(0, vectorLength(food.x - me.x, food.y - me.y) - radius);
    if (food.size > best.worth * leastCost && isInReach(food, radius, scene)) consider(food, food.size, null);
  }
  for (const prey of opponents) {
    if (!canEat(me.size, prey.size, settings)) continue;
    const ticks = Math.min(LEAD_TICKS, distance(me, prey) / (2 * steeringSpeed(me.size, settings)));
    consider(along(prey, prey.velocity, ticks), prey.size * CATCH_CHANCE * hunger, prey);
  }
  return best.worth > 0 ? best : null;
}

/** The edges keep a cell's centre off them, so the tip of a corner may lie beyond its rim. */
function isInReach({ x, y }: Point, radius: number, { settings: { boardSize, overhang } }: Surroundings): boolean {
  const inset = radius * (1 - overhang);
  const beyondX = Math.max(0, inset - Math.min(x, boardSize - x));
  const beyondY = Math.max(0, inset - Math.min(y, boardSize - y));
  return beyondX * beyondX + beyondY * beyondY < radius * radius;
}
