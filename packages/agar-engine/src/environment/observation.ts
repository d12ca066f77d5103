import { clamp, type Disc, radiusOf } from "../math/geometry.js";
import { type CellView, relationOf, type View } from "../view/view.js";

/** How many of the nearest things of each kind are observed, in this order. Each is three numbers. */
const SLOTS = { own: 4, threats: 4, prey: 4, teammates: 2, spikes: 2, food: 8 };
const ABOUT_ONESELF = 6;
export const OBSERVATION_SIZE =
  ABOUT_ONESELF + 3 * Object.values(SLOTS).reduce((sum: number, slots: number) => sum + slots);

/** The size that is observed as one half. */
const MIDDLE_SIZE = 1000;

/** Three decimals are finer than a screen's pixels, and short to write and to read as JSON. */
function round(value: number): number {
  return (Math.round(clamp(value, -1, 1) * 1000) | 0) / 1000;
}

/** The things whose rims are nearest to the camera's centre, nearest first. */
function findNearest(things: readonly Disc[], count: number, { camera }: View): Disc[] {
  const nearest: Disc[] = [];
  const gaps: number[] = [];
  for (const thing of things) {
    const [dx, dy] = [thing.x - camera.x, thing.y - camera.y];
    const gap = Math.sqrt(dx * dx + dy * dy) - radiusOf(thing.size);
    let place = Math.min(nearest.length, count);
    for (; place > 0 && gaps[place - 1] > gap; place--) {
      nearest[place] = nearest[place - 1];
      gaps[place] = gaps[place - 1];
    }
    nearest[place] = thing;
    gaps[place] = gap;
  }
  return nearest;
}

/** A player's view as `OBSERVATION_SIZE` numbers from -1 to 1. It holds nothing that the view does not. */
export function observe(view: View, { id, team, size }: NonNullable<View["player"]>): number[] {
  const { camera, settings } = view;
  const own = view.cells.filter((cell: CellView) => cell.owner === id);
  const largest = own.reduce((most: number, cell: CellView) => Math.max(most, cell.size), 0);
  const me = { owner: id, team, size: largest || settings.startSize };
  const others: Record<"own" | "teammate" | "prey" | "threat", CellView[]> = {
    own,
    teammate: [],
    prey: [],
    threat: [],
  };
  for (const cell of view.cells) {
    const relation = relationOf(me, cell, settings);
    // A peer is one pellet short of being a threat.
    if (relation !== "own") others[relation === "peer" ? "threat" : relation].push(cell);
  }

  const observation = [
    round((2 * camera.x) / view.boardSize - 1),
    round((2 * camera.y) / view.boardSize - 1),
    round(size / (size + MIDDLE_SIZE)),
    round(largest / (largest + MIDDLE_SIZE)),
    round(own.length / settings.maxCells),
    round(view.secondsLeft / settings.seconds),
  ];
  const reach = Math.max(camera.width, camera.height) / 2;
  const add = (things: readonly Disc[], slots: number): void => {
    const nearest = findNearest(things, slots, view);
    for (let slot = 0; slot < slots; slot++) {
      if (slot >= nearest.length) observation.push(0, 0, 0);
      else {
        const { x, y, size } = nearest[slot];
        // Even beside a giant, a pellet must differ from an empty slot.
        const share = Math.max(round(size / (size + me.size)), 0.001);
        observation.push(round((x - camera.x) / reach), round((y - camera.y) / reach), share);
      }
    }
  };
  add(own, SLOTS.own);
  add(others.threat, SLOTS.threats);
  add(others.prey, SLOTS.prey);
  add(others.teammate, SLOTS.teammates);
  add(view.spikes, SLOTS.spikes);
  add(view.food, SLOTS.food);
  return observation;
}
