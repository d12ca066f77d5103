import type { Point } from "../math/geometry.js";
import type { Settings } from "../settings/settings.js";
import type { CellView } from "../view/view.js";
import type { Glimpse } from "../world/glimpse.js";

/** An opponent's cell, and how far it moved in a tick since the bot last looked. */
export interface Opponent extends CellView {
  readonly velocity: Point;
}

/** A view, sorted the way a bot thinks about it. */
export interface Surroundings {
  readonly view: Glimpse;
  readonly settings: Settings;
  /** The bot's largest cell, which it steers by. */
  readonly me: CellView;
  /** All its cells, largest first. */
  readonly own: readonly CellView[];
  readonly teammates: readonly CellView[];
  readonly opponents: readonly Opponent[];
}

/** What a bot keeps of one look for the next. */
export interface Sighting {
  readonly tick: number;
  readonly opponents: readonly Opponent[];
}

function track(cell: CellView, tick: number, before: Sighting | null): Opponent {
  const { id, x, y, size, owner, team, name } = cell;
  const earlier = before?.opponents.find((opponent) => opponent.id === id);
  const ticks = before ? tick - before.tick : 0;
  const velocity = earlier && ticks > 0 ? { x: (x - earlier.x) / ticks, y: (y - earlier.y) / ticks } : { x: 0, y: 0 };
  return { id, x, y, size, owner, team, name, velocity };
}

/** Null while the bot has no cell. */
export function survey(view: Glimpse, before: Sighting | null): Surroundings | null {
  if (!view.player) return null;
  const own: CellView[] = [];
  const teammates: CellView[] = [];
  const opponents: Opponent[] = [];
  const { id, team } = view.player;
  for (const cell of view.cells) {
    if (cell.owner === id) own.push(cell);
    else if (cell.team === team) teammates.push(cell);
    else opponents.push(track(cell, view.tick, before));
  }
  if (own.length === 0) return null;
  if (own.length > 1) own.sort((a, b) => b.size - a.size || a.id - b.id);
  return { view, settings: view.settings, me: own[0], own, teammates, opponents };
}
