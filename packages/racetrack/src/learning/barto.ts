// The rules of Barto, Bradtke and Singh (1995): one car, which may slip, and which a wall puts back on a start cell.
import { crossing, type Landing, type Motion } from "../rules/landing.js";
import { measureLap } from "../rules/lap.js";
import type { Point } from "../rules/nine-moves.js";
import { Cell, cellAt, checkParsed, type Grid, type Track } from "../rules/track.js";

const DEFAULT_SLIP = 0.1;

/** The chance that a move does not accelerate: the one given, or the track's, or the usual. */
export function chooseSlip(track: Track, slip = track.slip ?? DEFAULT_SLIP): number {
  if (typeof slip === "number" && slip >= 0 && slip <= 1) return slip;
  throw new RangeError(`slip must be a chance from 0 to 1, not ${slip}`);
}

/** The car at rest on each start cell. */
export function listStarts(track: Track): readonly Motion[] {
  checkParsed(track);
  if (track.cars.length === 0) throw new RangeError("Barto's rules need a track with at least one start cell");
  const spare = (track.spareStarts ?? []).map(({ x, y }) => ({ x, y, vx: 0, vy: 0, crossings: 0 }));
  return [...measureLap(track).starts, ...spare];
}

/**
 * Where an acceleration takes the car, which touches each cell whose inside the line from centre to centre enters.
 * Backing over a finish line is a crash, or there would be no end of states.
 */
export function stepBarto(grid: Grid, car: Motion, acceleration: Point): Landing {
  const vx = car.vx + acceleration.x;
  const vy = car.vy + acceleration.y;
  const across = Math.abs(vx);
  const down = Math.abs(vy);
  let { x, y, crossings } = car;
  let cell = cellAt(grid, x, y);
  // `lead` is negative while the line meets the next column before the next row, and 0 at a corner.
  for (let lead = down - across; x !== car.x + vx || y !== car.y + vy; ) {
    const dx = lead <= 0 ? Math.sign(vx) : 0;
    const dy = lead >= 0 ? Math.sign(vy) : 0;
    lead += (dx === 0 ? 0 : 2 * down) - (dy === 0 ? 0 : 2 * across);
    const from = cell;
    x += dx;
    y += dy;
    cell = cellAt(grid, x, y);
    const change = crossing(from, cell, dx, dy);
    if (cell === Cell.Wall || change < 0) return { x, y, vx, vy, crossings, outcome: "crash" };
    crossings += change;
    if (crossings === 1) return { x, y, vx, vy, crossings, outcome: "finish" };
  }
  return { x, y, vx, vy, crossings, outcome: "moved" };
}
