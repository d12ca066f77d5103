// An Agar bot: it flees from larger cells, and otherwise goes for the nearest food.
// To do better, hunt, split and keep off the spikes. docs/reference/bot-messages.md describes the view.

/** Board units to keep from the rim of a larger cell. */
const SAFE_GAP = 20;

/** @typedef {{ x: number, y: number, size: number }} Thing */

/** @type {(thing: Thing) => number} */
const radius = ({ size }) => Math.sqrt(size / Math.PI);

/** @type {import("@arcade/agar-engine").Bot} */
export default function act({ player, camera, cells, food, boardSize: side }) {
  const [me] = cells.filter((cell) => cell.owner === player.id).sort((a, b) => b.size - a.size);
  /** @type {(thing: Thing) => number} */
  const gap = (thing) => Math.hypot(thing.x - me.x, thing.y - me.y) - radius(thing);

  const threats = cells.filter((cell) => cell.team !== player.team && cell.size > me.size);
  const [threat] = threats.sort((a, b) => gap(a) - gap(b));
  if (threat && gap(threat) < SAFE_GAP) return { dx: me.x - threat.x, dy: me.y - threat.y };

  // A large cell does not fit into the corners.
  const inReach = food.filter(({ x, y }) => Math.min(x, y, side - x, side - y) > radius(me) / 2);
  const [goal = { x: side / 2, y: side / 2 }] = inReach.sort((a, b) => gap(a) - gap(b));
  // An action points from the camera's centre. It may add `split: true` or `throw: true`.
  return { dx: goal.x - camera.x, dy: goal.y - camera.y };
}
