import { clamp, type Disc, type Point, passesWithin, radiusOf, vectorLength } from "../math/geometry.js";
import type { Settings } from "../settings/settings.js";
import { steeringSpeed } from "../tick/move.js";
import type { Hazards, Obstacle, Threat } from "./hazards.js";
import type { Surroundings } from "./surroundings.js";
import { along, distance, dot, turned } from "./vector.js";

/** A bot weighs so many directions, evenly spaced; the tangent of the angle between two is √2 - 1. */
const DIRECTIONS = 16;
const DIRECTION_STEP = Math.SQRT2 - 1;
/** The moments, in ticks from now, at which it imagines where it and a threat will be. */
const LOOK_AHEAD = [8, 24];
/** How far ahead it looks for obstacles, in ticks. */
const OBSTACLE_TICKS = 20;
/** A cell that is too near an obstacle already goes deeper if it comes within this share of its distance. */
const DEEPER = 0.999;
/** A fleeing bot looks so many board units ahead for the edges, and feels hemmed in as near as that to one. */
const ELBOW_ROOM = 60;

/** What each concern counts for, beside 1 for heading straight for the goal. */
const WEIGHTS = { inertia: 0.45, threat: 9, spike: 6, teammate: 0.8, edge: 1, corner: 6 };

/** The direction that best follows `wish` while it keeps off threats, spikes, corners and sudden turns. */
export function steer(scene: Surroundings, hazards: Hazards, heading: Point, wish: Point): Point {
  const { settings, me } = scene;
  const threats = hazards.threats.filter((threat) => isNear(threat, settings));
  const spikes = hazards.spikes.filter((spike) => isInTheWay(spike, settings));
  const teammates = findBlocks(scene);
  if (threats.length + spikes.length + teammates.length === 0) return wish;

  let alarm = 0;
  for (const threat of threats) alarm = Math.max(alarm, threat.stake * closeness(threat, threat.victim, LOOK_AHEAD[0]));
  let best = wish;
  let bestScore = -Infinity;
  for (let index = 0, direction = wish; index < DIRECTIONS; index++, direction = turned(direction, DIRECTION_STEP)) {
    // The wish itself gets a bonus, or inertia would make the bot pass its food by.
    let score = (1 - alarm) * (dot(direction, wish) + (index === 0 ? WEIGHTS.inertia : 0));
    score += WEIGHTS.inertia * dot(direction, heading);
    // From here the score only falls, so a direction is dropped as soon as it is beaten.
    if (score <= bestScore) continue;
    for (const threat of threats) score -= WEIGHTS.threat * danger(threat, direction, settings);
    for (const spike of spikes) score -= WEIGHTS.spike * collision(spike, direction, settings);
    if (teammates.length > 0) {
      const end = ahead(me, direction, OBSTACLE_TICKS, settings);
      for (let block = 0; block < teammates.length && score > bestScore; block++) {
        const { x, y, limit } = teammates[block];
        if (passesWithin(me.x - x, me.y - y, end.x - x, end.y - y, limit)) score -= WEIGHTS.teammate;
      }
    }
    score -= alarm * confinement(along(me, direction, ELBOW_ROOM), settings.boardSize);
    if (score > bestScore) {
      best = direction;
      bestScore = score;
    }
  }
  return best;
}

/** A teammate does no harm, but blocks a way that comes within `limit` of its centre. */
interface Block extends Point {
  readonly limit: number;
}

function findBlocks({ settings, me, teammates }: Surroundings): Block[] {
  const radius = radiusOf(me.size);
  const way = steeringSpeed(me.size, settings) * OBSTACLE_TICKS;
  const blocks: Block[] = [];
  for (const { x, y, size } of teammates) {
    const gap = vectorLength(x - me.x, y - me.y);
    const clearance = radius + radiusOf(size);
    if (gap < clearance + way) blocks.push({ x, y, limit: Math.min(clearance, gap * DEEPER) });
  }
  return blocks;
}

function isNear({ victim, radius, range, speed, x, y }: Threat, settings: Settings): boolean {
  const closing = (speed + steeringSpeed(victim.size, settings)) * LOOK_AHEAD[LOOK_AHEAD.length - 1];
  return vectorLength(x - victim.x, y - victim.y) < radius + range + closing;
}

function isInTheWay(obstacle: Obstacle, settings: Settings): boolean {
  const { victim, clearance } = obstacle;
  return distance(victim, obstacle) < clearance + steeringSpeed(victim.size, settings) * OBSTACLE_TICKS;
}

/** Where a cell will be after steering one way for a while, sliding along any edge that it meets. */
function ahead(cell: Disc, direction: Point, ticks: number, settings: Settings): Point {
  const way = steeringSpeed(cell.size, settings) * ticks;
  const x = cell.x + direction.x * way;
  const y = cell.y + direction.y * way;
  const inset = radiusOf(cell.size) * (1 - settings.overhang);
  return { x: clamp(x, inset, settings.boardSize - inset), y: clamp(y, inset, settings.boardSize - inset) };
}

/** From 0, out of the threat's range, to 1, within its rim, if it comes straight for the place for so many ticks. */
function closeness(threat: Threat, place: Point, ticks: number): number {
  const gap = distance(threat, place) - threat.radius - threat.speed * ticks;
  return clamp(1 - gap / threat.range, 0, 1);
}

function danger(threat: Threat, direction: Point, settings: Settings): number {
  let sum = 0;
  for (const ticks of LOOK_AHEAD) {
    const { x, y } = ahead(threat.victim, direction, ticks, settings);
    const gap = vectorLength(x - threat.x, y - threat.y) - threat.radius;
    // Unlike `closeness`, this keeps rising past the rim, so that the least bad way out still stands out.
    const depth = Math.max(0, 1 - (gap - (threat.speed * ticks) / 2) / threat.range);
    sum += depth * depth;
  }
  return (threat.stake * sum) / LOOK_AHEAD.length;
}

/** The stake if the way leads into the obstacle's clearance, or deeper into it; otherwise 0. */
function collision(obstacle: Obstacle, direction: Point, settings: Settings): number {
  const { x, y, victim, clearance, stake } = obstacle;
  const end = ahead(victim, direction, OBSTACLE_TICKS, settings);
  const limit = Math.min(clearance, vectorLength(x - victim.x, y - victim.y) * DEEPER);
  return passesWithin(victim.x - x, victim.y - y, end.x - x, end.y - y, limit) ? stake : 0;
}

/** How hemmed in a place is: a little by one edge, much by two. */
function confinement({ x, y }: Point, boardSize: number): number {
  const acrossX = Math.max(0, 1 - Math.min(x, boardSize - x) / ELBOW_ROOM) / 2;
  const acrossY = Math.max(0, 1 - Math.min(y, boardSize - y) / ELBOW_ROOM) / 2;
  return WEIGHTS.edge * (acrossX + acrossY) + WEIGHTS.corner * acrossX * acrossY;
}
