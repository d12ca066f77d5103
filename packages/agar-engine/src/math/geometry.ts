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
  if (value < min) return min;
  return Math.min(value, max);
}

/** Unlike `Math.hypot`, a square root is rounded alike by every JavaScript engine. */
export function vectorLength(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** Two points nearer than this are one point, and there is no direction from one to the other. */
export const SAME_POINT = 1e-9;

/** Whether the straight way from (x0, y0) to (x1, y1) comes within `radius` of the origin. */
export function passesWithin(x0: number, y0: number, x1: number, y1: number, radius: number): boolean {
  const dx = x1 - x0;
  const dy = y1 - y0;
  const along = -(x0 * dx + y0 * dy);
  if (along <= 0) return x0 * x0 + y0 * y0 < radius * radius;
  const squared = dx * dx + dy * dy;
  if (along >= squared) return x1 * x1 + y1 * y1 < radius * radius;
  const across = x0 * dy - y0 * dx;
  return across * across < radius * radius * squared;
}

/** An upright rectangle that can grow around discs. Hot loops reuse one, since passing its four numbers would allocate. */
export class Box implements Point {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  /** Empty unless its sides are given. */
  constructor(left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity) {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  clear(): void {
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
  }

  add(x: number, y: number, radius: number): void {
    if (x - radius < this.left) this.left = x - radius;
    if (x + radius > this.right) this.right = x + radius;
    if (y - radius < this.top) this.top = y - radius;
    if (y + radius > this.bottom) this.bottom = y + radius;
  }

  /** The middle. */
  get x(): number {
    return (this.left + this.right) / 2;
  }

  get y(): number {
    return (this.top + this.bottom) / 2;
  }
}
