import type { Point } from "../rules/nine-moves.js";
import { Cell, cellAt, type Track } from "../rules/track.js";
import { solve } from "../solver/solve.js";

/*
 * Every release must draw the same track for a date, so nothing here may change, and nothing is shared with the generator
 * that is free to. All arithmetic is exactly rounded. Of the solver only the fewest moves count, which the rules fix.
 */

/** What the terminal's race screen shows at 80 x 24. */
const WIDTH = 78;
const HEIGHT = 19;

/** The road runs from point to point of a lattice with so many rows. */
const LANES = 3;

const FEWEST_MOVES = 24;
const MOST_MOVES = 60;

/** How often the corners are cut off the road's middle line. Each time doubles its points. */
const SMOOTHINGS = 4;

/** A whole number from 0 up to but without `count`. */
type Dice = (count: number) => number;

function makeDice(seed: number): Dice {
  let rolls = 0;
  return (count) => {
    let bits = Math.imul(seed, 0x2c1b3c6d) + Math.imul(++rolls, 0x297a2d39);
    for (let round = 0; round < 3; round++) bits = Math.imul(bits ^ (bits >>> 15), 0x45d9f3b);
    return (bits >>> 8) % count;
  };
}

const areNeighbours = (one: Point, other: Point): boolean =>
  Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1;

/** A walk that visits no point twice, covers most of the lattice and ends on a level stretch. A circuit's ends meet. */
function drawWalk(columns: number, isCircuit: boolean, dice: Dice): Point[] {
  const lattice = Array.from({ length: columns * LANES }, (_, at) => ({
    x: at % columns,
    y: Math.floor(at / columns),
  }));
  for (;;) {
    const walk: Point[] = [];
    for (let free = lattice; free.length > 0; ) {
      const next = free[dice(free.length)];
      walk.push(next);
      free = lattice.filter((point) => areNeighbours(point, next) && !walk.includes(point));
    }
    if (isCircuit) walk.length = walk.findLastIndex((point) => areNeighbours(point, walk[0])) + 1;
    const isWide = new Set(walk.map(({ x }) => x)).size === columns;
    const [last, beside] = [walk[walk.length - 1], walk[isCircuit ? 0 : walk.length - 2]];
    if (isWide && 4 * walk.length >= 3 * lattice.length && last.y === beside.y) return walk;
  }
}

/** A point of the road's middle line, and half the road's width there. */
interface Knot extends Point {
  readonly radius: number;
}

function blend(from: Knot, to: Knot, share: number): Knot {
  const mix = (one: number, other: number): number => one + (other - one) * share;
  return { x: mix(from.x, to.x), y: mix(from.y, to.y), radius: mix(from.radius, to.radius) };
}

function cutCorners(knots: readonly Knot[], isCircuit: boolean): Knot[] {
  const cut = knots.flatMap((knot, index) => {
    const next = knots[(index + 1) % knots.length];
    return [blend(knot, next, 0.25), blend(knot, next, 0.75)];
  });
  return isCircuit ? cut : [knots[0], ...cut.slice(0, -2), knots[knots.length - 1]];
}

/** The road along a line, or `undefined` if it touches a distant part of itself, which would be a short cut. */
function pave(line: readonly Knot[], isCircuit: boolean): Uint8Array | undefined {
  const cells = new Uint8Array(WIDTH * HEIGHT).fill(Cell.Wall);
  const pavedBy = new Int32Array(cells.length).fill(-1);
  for (const [index, knot] of line.entries()) {
    for (let y = Math.max(1, Math.floor(knot.y) - 3); y <= Math.min(HEIGHT - 2, knot.y + 3); y++) {
      for (let x = Math.max(1, Math.floor(knot.x) - 5); x <= Math.min(WIDTH - 2, knot.x + 5); x++) {
        // Wider than high, as a terminal's cells are higher than wide.
        const [dx, dy] = [(x - knot.x) * 0.75, y - knot.y];
        if (dx * dx + dy * dy > knot.radius * knot.radius) continue;
        for (let around = 0; around < 9; around++) {
          const other = pavedBy[(y + Math.floor(around / 3) - 1) * WIDTH + x + (around % 3) - 1];
          const apart = isCircuit ? Math.min(index - other, line.length - index + other) : index - other;
          if (other >= 0 && apart > 2.5 * (1 << SMOOTHINGS)) return undefined;
        }
        cells[y * WIDTH + x] = Cell.Road;
        if (pavedBy[y * WIDTH + x] < 0) pavedBy[y * WIDTH + x] = index;
      }
    }
  }
  return cells;
}

function drawCandidate(isCircuit: boolean, dice: Dice): Track | undefined {
  const columns = 5 + dice(4);
  const knots = drawWalk(columns, isCircuit, dice).map(({ x, y }) => ({
    x: 5 + (x * (WIDTH - 11)) / (columns - 1) + dice(5) - 2,
    y: 2.75 + y * 6.25 + (dice(5) - 2) / 4,
    radius: 1.75 + dice(4) / 4,
  }));
  let line = knots;
  for (let round = 0; round < SMOOTHINGS; round++) line = cutCorners(line, isCircuit);
  const cells = pave(line, isCircuit);
  if (!cells) return undefined;

  const grid = { width: WIDTH, height: HEIGHT, cells };
  const [from, to] = isCircuit ? [knots[knots.length - 1], knots[0]] : knots.slice(-2);
  const middle = blend(from, to, isCircuit ? 0.5 : 0.875);
  const [x, y, heading] = [Math.round(middle.x), Math.round(middle.y), Math.sign(to.x - from.x)];
  let [top, bottom] = [y, y];
  while (cellAt(grid, x, top - 1) === Cell.Road) top--;
  while (cellAt(grid, x, bottom + 1) === Cell.Road) bottom++;
  if (bottom - top > 4) return undefined;
  for (let row = top; row <= bottom; row++) cells[row * WIDTH + x] = heading > 0 ? Cell.FinishRight : Cell.FinishLeft;
  const start = isCircuit ? { x: x + heading, y } : { x: Math.round(knots[0].x), y: Math.round(knots[0].y) };
  return { ...grid, cars: [{ id: "a", ...start }] };
}

/** The track of a day, given as YYYY-MM-DD, with one car. Throws a `RangeError` if that is no date. */
export function drawDailyTrack(date: string): Track {
  const time = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date)) {
    throw new RangeError(`${JSON.stringify(date)} is no date: write year, month and day, as in 2027-01-15`);
  }
  const dice = makeDice(Number(date.replaceAll("-", "")));
  const isCircuit = dice(2) === 0;
  for (;;) {
    const track = drawCandidate(isCircuit, dice);
    const moves = (track && solve(track).route?.length) ?? 0;
    if (track && moves >= FEWEST_MOVES && moves <= MOST_MOVES) return track;
  }
}
