/** A cell of the grid, or a velocity in cells a turn. x grows to the right and y downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The nine moves in reading order, as they lie on a numeric keypad. */
export const MOVES = ["UP_LEFT", "UP", "UP_RIGHT", "LEFT", "NONE", "RIGHT", "DOWN_LEFT", "DOWN", "DOWN_RIGHT"] as const;

/** A change of velocity by -1, 0 or 1 on each axis. */
export type Move = (typeof MOVES)[number];

/** What a move adds to the velocity. */
export function accelerationOf(move: Move): Point {
  const index = MOVES.indexOf(move);
  if (index < 0) throw new RangeError(`${JSON.stringify(move)} is not a move: use one of ${MOVES.join(", ")}`);
  return { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 };
}

/** The move that accelerates in the direction of (x, y); only their signs count. */
export function moveToward(x: number, y: number): Move {
  return MOVES[4 + Math.sign(x) + 3 * Math.sign(y)];
}

/** The move's key on a numeric keypad, from 1 (`DOWN_LEFT`) to 9 (`UP_RIGHT`). */
export function toDigit(move: Move): number {
  const { x, y } = accelerationOf(move);
  return 5 + x - 3 * y;
}
