import { type Point, SAME_POINT, vectorLength } from "../math/geometry.js";

/** It meets too many shapes of point for V8 to make it quick, so the busiest loops call `vectorLength` themselves. */
export function distance(a: Point, b: Point): number {
  return vectorLength(b.x - a.x, b.y - a.y);
}

/** For two directions: 1 if they agree, -1 if they are opposite. */
export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** The direction from one point to another, or `otherwise` if they are one point. */
export function toward(from: Point, to: Point, otherwise: Point): Point {
  const length = distance(from, to);
  return length < SAME_POINT ? otherwise : { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function along(from: Point, direction: Point, length: number): Point {
  return { x: from.x + direction.x * length, y: from.y + direction.y * length };
}

/** A direction turned by the angle whose tangent is given; positive is clockwise on the screen. */
export function turned({ x, y }: Point, tangent: number): Point {
  const turnedX = x - y * tangent;
  const turnedY = y + x * tangent;
  const length = vectorLength(turnedX, turnedY);
  return { x: turnedX / length, y: turnedY / length };
}
