import { SAME_POINT, vectorLength } from "../math/geometry.js";
import type { Settings } from "../settings/settings.js";
import type { Bodies } from "../state/bodies.js";
import { confine } from "../state/edges.js";
import { CELL } from "../state/kinds.js";
import type { Players } from "../state/players.js";
import type { State } from "../state/state.js";

/** Steers each cell toward its aim point, lets launched things glide, and keeps all on the board. */
export function move(state: State): void {
  const { bodies, players, settings } = state;
  const { count, kind, x, y, fromX, fromY } = bodies;
  for (let body = 0; body < count; body++) {
    fromX[body] = x[body];
    fromY[body] = y[body];
    if (kind[body] === CELL) steer(bodies, body, players, settings);
    if (bodies.isLaunched(body)) glide(bodies, body, settings);
    confine(bodies, body, settings);
  }
}

/** Board units a tick at which a cell of this size steers. */
export function steeringSpeed(size: number, { baseSpeed, sizeSpeed }: Settings): number {
  return baseSpeed + sizeSpeed / size;
}

function steer({ x, y, size, owner }: Bodies, cell: number, players: Players, settings: Settings): void {
  const aimX = players.aimX[owner[cell]];
  const aimY = players.aimY[owner[cell]];
  const fromX = x[cell];
  const fromY = y[cell];
  const dx = aimX - fromX;
  const dy = aimY - fromY;
  const distance = vectorLength(dx, dy);
  if (distance < SAME_POINT) return;
  const speed = steeringSpeed(size[cell], settings);
  x[cell] = distance <= speed ? aimX : fromX + dx * (speed / distance);
  y[cell] = distance <= speed ? aimY : fromY + dy * (speed / distance);
}

function glide({ x, y, vx, vy }: Bodies, body: number, { drag, restSpeed }: Settings): void {
  x[body] += vx[body];
  y[body] += vy[body];
  vx[body] *= 1 - drag;
  vy[body] *= 1 - drag;
  if (vx[body] * vx[body] + vy[body] * vy[body] < restSpeed * restSpeed) vx[body] = vy[body] = 0;
}
