import { type Point, radiusOf, SAME_POINT, vectorLength } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { steeringSpeed } from "../tick/move.js";
import type { FoodView } from "../view/view.js";
import { type Hazards, isSafe } from "./hazards.js";
import type { Opponent, Surroundings } from "./surroundings.js";
import type { Temperament } from "./temperament.js";
import { along, distance, dot } from "./vector.js";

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
  const { view, settings, me, opponents } = scene;
  const choice = new Choice(scene, hazards, heading, turnCost);
  choice.considerFood(view.food);
  for (const prey of opponents) {
    if (!canEat(me.size, prey.size, settings)) continue;
    const ticks = Math.min(LEAD_TICKS, distance(me, prey) / (2 * steeringSpeed(me.size, settings)));
    choice.consider(along(prey, prey.velocity, ticks), prey.size * CATCH_CHANCE * hunger, prey);
  }
  return choice.best;
}

/** The best of the targets that it has been shown; of two alike, the first. */
class Choice {
  best: Target | null = null;
  private worth = 0;
  private readonly radius: number;

  constructor(
    private readonly scene: Surroundings,
    private readonly hazards: Hazards,
    private readonly heading: Point,
    private readonly turnCost: number,
  ) {
    this.radius = radiusOf(scene.me.size);
  }

  considerFood(foods: readonly FoodView[]): void {
    const { x, y } = this.scene.me;
    for (let index = 0; index < foods.length; index++) {
      const food = foods[index];
      // Most food is too far off to beat the best so far, even if it lay straight ahead.
      const gap = vectorLength(food.x - x, food.y - y) - this.radius;
      if (food.size <= this.worth * (BASE_COST - ROUNDING + Math.max(0, gap))) continue;
      if (isInReach(food, this.radius, this.scene)) this.consider(food, food.size, null);
    }
  }

  consider(place: Point, gain: number, prey: Opponent | null): void {
    const { heading, scene } = this;
    const { me } = scene;
    const { x, y } = place;
    const way = vectorLength(x - me.x, y - me.y);
    const direction = way < SAME_POINT ? heading : { x: (x - me.x) / way, y: (y - me.y) / way };
    const turn = (1 - dot(heading, direction)) / 2;
    const worth = gain / (BASE_COST + Math.max(0, way - this.radius) + this.turnCost * turn);
    if (worth <= this.worth || !isSafe(place, me, this.hazards)) return;
    if (!prey) {
      for (const teammate of scene.teammates) if (vectorLength(x - teammate.x, y - teammate.y) < way) return;
    }
    this.best = { place, prey };
    this.worth = worth;
  }
}

/** The edges keep a cell's centre off them, so the tip of a corner may lie beyond its rim. */
function isInReach({ x, y }: Point, radius: number, { settings: { boardSize, overhang } }: Surroundings): boolean {
  const inset = radius * (1 - overhang);
  const beyondX = Math.max(0, inset - Math.min(x, boardSize - x));
  const beyondY = Math.max(0, inset - Math.min(y, boardSize - y));
  return beyondX * beyondX + beyondY * beyondY < radius * radius;
}
