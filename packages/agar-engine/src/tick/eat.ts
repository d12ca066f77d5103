import { passesWithin, SAME_POINT, vectorLength } from "../math/geometry.js";
import { canEat } from "../settings/can-eat.js";
import { ticksIn } from "../settings/settings.js";
import { CELL, FOOD, SPIKE } from "../state/kinds.js";
import type { State } from "../state/state.js";

/** Lets cells eat opponents, spikes and food, and spikes eat food. What is eaten is gone at once, so it has one eater. */
export function eat(state: State): void {
  const { pairs, bodies, grazers } = state;
  for (let index = 0; index < pairs.length; index += 2) {
    tryToEat(state, pairs.items[index], pairs.items[index + 1]);
    tryToEat(state, pairs.items[index + 1], pairs.items[index]);
  }
  state.clearings.findGrazers(grazers);
  for (let index = 0; index < grazers.length; index++) {
    const body = grazers.items[index];
    if (bodies.kind[body] === CELL || bodies.kind[body] === SPIKE) graze(state, body);
  }
}

function tryToEat(state: State, eater: number, meal: number): void {
  const { bodies, settings } = state;
  const { kind, team, size } = bodies;
  if (kind[meal] === FOOD) {
    if (kind[eater] === CELL || kind[eater] === SPIKE) tryThrownFood(state, eater, meal);
    return;
  }
  if (kind[eater] !== CELL || team[eater] === team[meal]) return;
  if (!canEat(size[eater], size[meal], settings) || !bodies.covers(eater, meal)) return;
  if (kind[meal] === CELL) {
    eatCell(state, eater, meal);
  } else if (kind[meal] === SPIKE) {
    consume(state, meal);
    state.exploding.push(eater);
  }
}

function consume(state: State, meal: number): void {
  state.remove(meal);
  state.meals++;
}

/** Grows a cell by a meal, and counts it for the cell's player. */
function feedCell(state: State, cell: number, gain: number, count: "foodEaten" | "cellsEaten"): void {
  const { bodies } = state;
  const { life, cells } = state.findOwner(cell);
  bodies.resize(cell, bodies.size[cell] + gain);
  life[count]++;
  let size = 0;
  for (let index = 0; index < cells.length; index++) size += bodies.size[cells[index]];
  if (size > life.peak) life.peak = size;
}

function eatCell(state: State, eater: number, meal: number): void {
  const { bodies, settings, events } = state;
  const hunter = state.findOwner(eater);
  const prey = state.findOwner(meal);
  const size = bodies.size[meal];
  feedCell(state, eater, size, "cellsEaten");
  consume(state, meal);
  events.push({ type: "eat", player: hunter.id, prey: prey.id, size });
  if (prey.cells.length > 0) return;
  state.players.waiting.add(prey);
  prey.respawnTick = state.tick + ticksIn(settings.respawnSeconds, settings);
  prey.lastX = bodies.x[meal];
  prey.lastY = bodies.y[meal];
  prey.lastSize = size;
  events.push({ type: "death", player: prey.id, by: hunter.id });
}

function tryThrownFood(state: State, eater: number, food: number): void {
  const { bodies } = state;
  const { x, y, fromX, fromY, size } = bodies;
  if (bodies.isLeaving(food, eater, state.tick)) return;
  const startX = fromX[food] - fromX[eater];
  const startY = fromY[food] - fromY[eater];
  if (!passesWithin(startX, startY, x[food] - x[eater], y[food] - y[eater], bodies.radius[eater])) return;
  consume(state, food);
  if (bodies.kind[eater] === CELL) feedCell(state, eater, size[food], "foodEaten");
  else feedSpike(state, eater, food);
}

function feedSpike(state: State, spike: number, food: number): void {
  const { bodies, settings } = state;
  growSpike(state, spike, bodies.size[food]);
  if (bodies.size[spike] < settings.spikeSplitSize || spikesAreAtLimit(state)) return;
  const speed = vectorLength(bodies.vx[food], bodies.vy[food]);
  const direction =
    speed < SAME_POINT ? state.random.direction() : { x: bodies.vx[food] / speed, y: bodies.vy[food] / speed };
  state.launch(spike, SPIKE, bodies.size[spike] / 2, "centre", direction, settings.spikeSpeed);
  state.events.push({ type: "spike-split", x: bodies.x[spike], y: bodies.y[spike] });
}

function spikesAreAtLimit({ spikeCount, settings }: State): boolean {
  return spikeCount >= settings.spikes * settings.spikeLimit;
}

function growSpike(state: State, spike: number, gain: number): void {
  const size = state.bodies.size[spike];
  const most = spikesAreAtLimit(state) ? Math.max(size, state.settings.spikeSplitSize) : Infinity;
  state.bodies.resize(spike, Math.min(size + gain, most));
}

/** Eats the pellets that the body covered anywhere on this tick's way. */
function graze(state: State, body: number): void {
  const { bodies, pellets, settings, box, scratch: near } = state;
  const x = bodies.x[body];
  const y = bodies.y[body];
  const fromX = bodies.fromX[body];
  const fromY = bodies.fromY[body];
  const radius = bodies.radius[body];
  box.clear();
  box.add(fromX, fromY, radius);
  box.add(x, y, radius);
  pellets.search(box, near);
  for (let index = near.length - 1; index >= 0; index--) {
    const pellet = near.items[index];
    const pelletX = pellets.x(pellet);
    const pelletY = pellets.y(pellet);
    if (!passesWithin(pelletX - fromX, pelletY - fromY, pelletX - x, pelletY - y, radius)) continue;
    pellets.lift(pellet);
    state.meals++;
    if (bodies.kind[body] === CELL) feedCell(state, body, settings.pelletSize, "foodEaten");
    else if (bodies.size[body] < settings.spikeSplitSize) growSpike(state, body, settings.pelletSize);
  }
}
