import { accelerationOf, MOVES, type Point } from "./move.js";
import { crossing } from "./step.js";
import { ARROW_X, ARROW_Y, Cell, cellAt, type Grid, isFinish, type Track } from "./track.js";

// A car can creep one cell at a time and stop, so it gets wherever a walk from cell to cell gets.
// Walks therefore answer questions about a track's shape without the cost of a search over velocities.

/** The steps to the eight cells round a cell. */
export const NEIGHBOURS: readonly Point[] = MOVES.filter((move) => move !== "NONE").map(accelerationOf);

/** A walk may be at most this many crossings behind: each number of them takes one bit of a cell's byte. */
const MAX_DEBT = 7;

/** For each car alone, the steps of its shortest walk that wins; `Infinity` where there is none. */
export function winningWalks(track: Track): number[] {
  const { width, cells, cars } = track;
  const lengths = cars.map(() => Number.POSITIVE_INFINITY);
  const seen = new Uint8Array(cells.length);
  // Backwards from the win, which serves all cars at once. Pairs of a cell and the crossings that are owed there.
  let frontier: number[] = [];
  for (let index = 0; index < cells.length; index++) if (isFinish(cells[index])) frontier.push(index, -1);
  for (let steps = 1; frontier.length > 0 && !lengths.every(Number.isFinite); steps++) {
    const next: number[] = [];
    for (let at = 0; at < frontier.length; at += 2) {
      const to = frontier[at];
      const x = to % width;
      const y = (to - x) / width;
      for (const step of NEIGHBOURS) {
        const cell = cellAt(track, x - step.x, y - step.y);
        if (cell === Cell.Wall) continue;
        const from = to - step.y * width - step.x;
        const debt = frontier[at + 1] + crossing(cell, cells[to], step.x, step.y);
        if (debt < 0 || debt > MAX_DEBT || seen[from] & (1 << debt)) continue;
        seen[from] |= 1 << debt;
        next.push(from, debt);
      }
    }
    for (const [index, { x, y }] of cars.entries()) {
      if (seen[y * width + x] & 1) lengths[index] = Math.min(lengths[index], steps);
    }
    frontier = next;
  }
  return lengths;
}

/**
 * The steps of the shortest lap from the finish cell `line` round to its back, or `undefined` if the track is no circuit.
 * It is the lap that was meant: the line counts as drawn from wall to wall, and walls that touch at a corner are tight.
 */
export function lapLength(grid: Grid, line: Point): number | undefined {
  const { width, cells } = grid;
  const arrow = cellAt(grid, line.x, line.y);
  const [dx, dy] = [ARROW_X[arrow], ARROW_Y[arrow]];
  const isOpen = (x: number, y: number): boolean => cellAt(grid, x, y) !== Cell.Wall;
  const [VISITED, ON_LINE] = [1, 2];
  const marks = new Uint8Array(cells.length);
  let frontier: number[] = [];
  for (const side of [-1, 1]) {
    for (let { x, y } = line; isOpen(x, y); x += side * dy, y += side * dx) {
      marks[y * width + x] = ON_LINE;
      frontier.push(y * width + x);
    }
  }
  for (let steps = 1; frontier.length > 0; steps++) {
    const next: number[] = [];
    for (const from of frontier) {
      const x = from % width;
      const y = (from - x) / width;
      for (const step of NEIGHBOURS) {
        const to = from + step.y * width + step.x;
        if (marks[to] === VISITED || !isOpen(x + step.x, y + step.y)) continue;
        if (!isOpen(x + step.x, y) && !isOpen(x, y + step.y)) continue;
        const isForward = step.x * dx + step.y * dy > 0;
        if (marks[to] === ON_LINE) {
          if (isForward) return steps;
        } else if (isForward || steps > 1) {
          marks[to] = VISITED;
          next.push(to);
        }
      }
    }
    frontier = next;
  }
  return undefined;
}
