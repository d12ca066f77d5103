import { type Point, passesWithin, radiusOf } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { ticksIn } from "../settings/settings.js";
import { steeringSpeed } from "../tick/move.js";
import { measureSpan } from "../view/camera.js";
import { WORTH_A_SPLIT } from "./hazards.js";
import type { Opponent, Surroundings } from "./surroundings.js";
import { along, distance, toward } from "./vector.js";

/** A bot splits only at prey that its half would reach within so many ticks; any longer and the prey has dodged. */
const STRIKE_TICKS = 16;
/** How far out from the centre of its prey's screen a striking bot's rim may be, as a share of the way to the edge. */
const FAIR_SHARE = 0.8;
/** A bot in more pieces than this does not split again. */
const MOST_CELLS = 2;
/** No opponent that could eat a half may have its rim within so many board units of where either half ends up. */
const SAFE_GAP = 35;
/** For so many seconds of a round, hardly anybody is large enough to hunt. */
const OPENING_SECONDS = 24;

/** The direction in which a split would catch prey without feeding a half to someone else, or null. */
export function findStrike(scene: Surroundings): Point | null {
  const { settings, me, own, opponents } = scene;
  if (me.size < settings.splitSize || own.length > MOST_CELLS || own.length >= settings.maxCells) return null;
  let best: { direction: Point; size: number } | null = null;
  for (const prey of opponents) {
    if (!canEat(me.size / 2, prey.size, settings) || prey.size < me.size * WORTH_A_SPLIT) continue;
    if ((best && best.size >= prey.size) || !isSeenBy(prey, scene)) continue;
    const direction = intercept(scene, prey);
    if (direction && isClear(scene, direction, prey.size)) best = { direction, size: prey.size };
  }
  return best?.direction ?? null;
}

/** Two halves graze faster than one cell. It pays in the opening, while nobody in sight could eat one. */
export function canSpread(scene: Surroundings, heading: Point): boolean {
  const { view, settings, me, own } = scene;
  if (own.length > 1 || me.size < settings.splitSize || view.tick > ticksIn(OPENING_SECONDS, settings)) return false;
  return !isHalfPrey(scene) && isClear(scene, heading, 0);
}

function isHalfPrey({ settings, me, opponents }: Surroundings): boolean {
  return opponents.some(({ size }) => canEat(size, me.size / 2, settings));
}

/** A bot is sporting: it strikes only from well inside its prey's screen, whatever that screen's shape. */
function isSeenBy(prey: Opponent, { settings, me }: Surroundings): boolean {
  return distance(me, prey) - radiusOf(me.size) < (FAIR_SHARE * measureSpan(prey.size, settings)) / 2;
}

/** The direction in which a launched half meets the prey, if that keeps its course. */
function intercept({ settings, me }: Surroundings, prey: Opponent): Point | null {
  const steering = steeringSpeed(me.size / 2, settings);
  let reach = radiusOf(me.size / 2);
  let launch = settings.splitSpeed;
  for (let tick = 1; tick <= STRIKE_TICKS; tick++) {
    reach += launch + steering;
    launch *= 1 - settings.drag;
    const place = along(prey, prey.velocity, tick);
    if (distance(me, place) < reach) return toward(me, place, { x: 1, y: 0 });
  }
  return null;
}

function isClear({ view, settings, me, opponents }: Surroundings, direction: Point, meal: number): boolean {
  const half = me.size / 2;
  const end = along(me, direction, settings.splitSpeed / settings.drag);
  const isPassed = ({ x, y }: Point, within: number): boolean =>
    passesWithin(me.x - x, me.y - y, end.x - x, end.y - y, within);
  return (
    !opponents.some((cell) => canEat(cell.size, half, settings) && isPassed(cell, radiusOf(cell.size) + SAFE_GAP)) &&
    !view.spikes.some((spike) => canEat(half + meal, spike.size, settings) && isPassed(spike, radiusOf(half + meal)))
  );
}
