/** A place on the board or on a screen. `x` grows to the right and `y` downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Anything round on the board. Its size is its area. */
export interface Disc extends Point {
  readonly size: number;
}

/** The radius of a cell, spike or food of this size. */
export function radiusOf(size: number): number {
  return Math.sqrt(size / Math.PI);
}

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

/** Unlike `Math.hypot`, a square root is rounded alike by every JavaScript engine. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
