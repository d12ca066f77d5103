import { type Point, passesWithin, radiusOf } from "../math/geometry.js";
import type { CellView } from "../view/view.js";
import type { Surroundings } from "./surroundings.js";
import { distance, toward } from "./vector.js";

/** A bot throws only over this share of the way that thrown food can fly, so that its teammate has not moved off. */
const SURE_SHARE = 0.6;

/** The teammate's cell that a bot gives its size to: the largest in sight, if it outweighs the whole bot. */
export function findHeir({ view, settings, me, teammates }: Surroundings): CellView | null {
  if (me.size < settings.throwSize) return null;
  let heir: CellView | null = null;
  for (const cell of teammates) {
    if (cell.size > (heir?.size ?? view.player?.size ?? 0)) heir = cell;
  }
  return heir;
}

/** Teammates meet within so many board units of the centre, which is about as far as a bot that can throw sees. */
const MEETING_RADIUS = 70;
/** A bot sets out for the meeting at so many times the least size that throws. */
const WORTH_THE_WAY = 1.1;
/** A way longer than this, in board units, costs more grazing than the meeting is worth. */
const LONGEST_WAY = 400;

/** The board's centre, where a team's large bots find each other, if this one should head for it. */
export function meetingPlace({ view, settings, me }: Surroundings): Point | null {
  const centre = { x: settings.boardSize / 2, y: settings.boardSize / 2 };
  const way = distance(me, centre);
  if (way < MEETING_RADIUS || way > LONGEST_WAY) return null;
  const large = view.leaderboard.filter(
    ({ team, size }) => team === me.team && size >= WORTH_THE_WAY * settings.throwSize,
  );
  return large.length > 1 && large.some(({ id }) => id === me.owner) ? centre : null;
}

/** The direction in which thrown food would reach the heir and nobody else, or null. */
export function findGift({ view, settings, me, opponents }: Surroundings, heir: CellView): Point | null {
  const gap = distance(me, heir) - radiusOf(me.size) - radiusOf(heir.size);
  if (gap > (SURE_SHARE * settings.throwSpeed) / settings.drag) return null;
  const isInTheWay = [...opponents, ...view.spikes].some(({ x, y, size }) =>
    passesWithin(me.x - x, me.y - y, heir.x - x, heir.y - y, radiusOf(size)),
  );
  return isInTheWay ? null : toward(me, heir, { x: 1, y: 0 });
}
