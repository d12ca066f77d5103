import type { Settings } from "../settings/settings.js";
import type { Bodies } from "./bodies.js";

/**
 * Pushes a body back inside the edges. A launch is turned round only while it points outward, so it bounces once
 * per contact; each axis is on its own, so a body slides along an edge.
 */
export function confine(bodies: Bodies, body: number, { boardSize, overhang }: Settings): void {
  const { x, y, vx, vy } = bodies;
  const min = Math.min(bodies.radius[body] * (1 - overhang), boardSize / 2);
  const max = boardSize - min;
  if (x[body] < min) {
    x[body] = min;
    vx[body] = Math.abs(vx[body]);
  } else if (x[body] > max) {
    x[body] = max;
    if (vx[body] > 0) vx[body] = -vx[body];
  }
  if (y[body] < min) {
    y[body] = min;
    vy[body] = Math.abs(vy[body]);
  } else if (y[body] > max) {
    y[body] = max;
    if (vy[body] > 0) vy[body] = -vy[body];
  }
}
