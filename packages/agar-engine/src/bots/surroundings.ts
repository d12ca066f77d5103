import type { Point } from "../math/geometry.js";
import type { Settings } from "../settings/settings.js";
import type { CellView, View } from "../view/view.js";

/** An opponent's cell, and how far it moved in a tick since the bot last looked. */
export interface Opponent extends CellView {
  readonly velocity: Point;
}

/** A view, sorted the way a bot thinks about it. */
export interface Surroundings {
  readonly view: View;
  readonly settings: Settings;
  /** The bot's largest cell, which it steers by. */
  readonly me: CellView;
  /** All its cells, largest first. */
  readonly own: readonly CellView[];
  readonly teammates: readonly CellView[];
  readonly opponents: readonly Opponent[];
}

function track(cell: CellView, tick: number, before: Surroundings | null): Opponent {
  const { id, x, y, size, owner, team, name } = cell;
  const earlier = before?.opponents.find((opponent) => opponent.id === id);
  const ticks = before ? tick - before.view.tick : 0;
  const velocity = earlier && ticks > 0 ? { x: (x - earlier.x) / ticks, y: (y - earlier.y) / ticks } : { x: 0, y: 0 };
  return { id, x, y, size, owner, team, name, velocity };
}

/** Null while the bot has no cell. */
export function survey(view: View, before: Surroundings | null): Surroundings | null {
  const own: CellView[] = [];
  const teammates: CellView[] = [];
  const opponents: Opponent[] = [];
  for (const cell of view.cells) {
    if (cell.owner === view.player?.id) own.push(cell);
    else if (cell.team === view.player?.team) teammates.push(cell);
    else opponents.push(track(cell, view.tick, before));
  }
  if (own.length === 0) return null;
  own.sort((a, b) => b.size - a.size || a.id - b.id);
  return { view, settings: view.settings, me: own[0], own, teammates, opponents };
}
