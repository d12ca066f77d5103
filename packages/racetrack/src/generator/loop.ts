import { accelerationOf, type Point } from "../rules/nine-moves.js";

/** A whole number from 0 up to but without `count`. */
export type Dice = (count: number) => number;

/** The eight neighbours in a ring; the even ones share a side. */
const RING = ["UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT", "LEFT", "UP_LEFT"] as const;

/** One in so many squares that would thicken the infield is taken. Thin arms are what make hairpins. */
const THICKEN_ODDS = 7;

/** Squares along the bottom that every infield has, which gives the loop a straight to start on. */
export const STRAIGHT_SQUARES = 3;

/**
 * A random closed walk on a lattice of `columns` x `rows` points that never touches itself: the outline of an infield,
 * grown square by square. It begins with `STRAIGHT_SQUARES` steps to the right along the bottom.
 */
export function drawLoop(columns: number, rows: number, dice: Dice): Point[] {
  const around = RING.map(accelerationOf);
  const infield = new Set<number>();
  const isOnLattice = ({ x, y }: Point): boolean => x >= 0 && y >= 0 && x < columns - 1 && y < rows - 1;
  const isInfield = (x: number, y: number): boolean => isOnLattice({ x, y }) && infield.has(y * columns + x);
  const candidates: Point[] = [];
  const take = ({ x, y }: Point): void => {
    infield.add(y * columns + x);
    const sides = around.filter((_, index) => index % 2 === 0);
    candidates.push(...sides.map((side) => ({ x: x + side.x, y: y + side.y })).filter(isOnLattice));
  };

  const start = { x: dice(columns - STRAIGHT_SQUARES), y: rows - 1 };
  for (let along = 0; along < STRAIGHT_SQUARES; along++) take({ x: start.x + along, y: rows - 2 });
  while (candidates.length > 0) {
    const [{ x, y }] = candidates.splice(dice(candidates.length), 1);
    const ring = around.map((side) => isInfield(x + side.x, y + side.y));
    // Touching the infield in two places would enclose a hole, or pinch the outline.
    const contacts = ring.filter((taken, index) => taken && !ring.at(index - 1)).length;
    const sharedSides = ring.filter((taken, index) => taken && index % 2 === 0).length;
    if (!isInfield(x, y) && contacts === 1 && (sharedSides === 1 || dice(THICKEN_ODDS) === 0)) take({ x, y });
  }
  return outline(start, isInfield);
}

/** Walks round the infield, keeping it on the left. */
function outline(start: Point, isInfield: (x: number, y: number) => boolean): Point[] {
  const points: Point[] = [];
  let { x, y } = start;
  do {
    points.push({ x, y });
    if (isInfield(x, y - 1) && !isInfield(x, y)) x++;
    else if (isInfield(x - 1, y - 1) && !isInfield(x, y - 1)) y--;
    else if (isInfield(x - 1, y) && !isInfield(x - 1, y - 1)) x--;
    else y++;
  } while (x !== start.x || y !== start.y);
  return points;
}
