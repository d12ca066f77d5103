import { type CellView, type Disc, type FoodView, radiusOf, type SpikeView, type View } from "@arcade/agar-engine";

/** Something that a cell swallowed between two frames. `by` is that cell as it is now. */
export type Effect =
  | { readonly type: "food"; readonly food: FoodView; readonly by: CellView }
  /** `last` says that no other cell of its player is in sight: a death, as far as can be seen. */
  | { readonly type: "cell"; readonly cell: CellView; readonly by: CellView; readonly last: boolean }
  | { readonly type: "burst"; readonly spike: SpikeView; readonly by: CellView };

/** Frames further apart than this, in ms of the match, are a cut and not a movement. */
const MOST_GAP_MS = 300;
/** How far outside its eater a thing may have been when last seen, in board units for each tick since. */
const REACH_PER_TICK = 2;

/** What was swallowed in sight between two frames' views. It costs nothing on the wire: what vanished in a cell was eaten. */
export function findEffects(before: View | null, now: View): Effect[] {
  const ticks = before ? now.tick - before.tick : 0;
  if (!before || ticks <= 0 || ticks * now.settings.tickMs > MOST_GAP_MS) return [];
  const present = new Set([...now.food, ...now.cells, ...now.spikes].map(({ id }) => id));
  const sizes = new Map(before.cells.map(({ id, size }) => [id, size]));
  const isInSight = ({ x, y }: Disc): boolean =>
    Math.abs(x - now.camera.x) < now.camera.width / 2 && Math.abs(y - now.camera.y) < now.camera.height / 2;
  const findEater = (meal: Disc & { id: number }, team?: number): CellView | undefined =>
    present.has(meal.id) || !isInSight(meal)
      ? undefined
      : now.cells.find((cell) => {
          // A cell that split is smaller now than when it ate.
          const size = Math.max(cell.size, sizes.get(cell.id) ?? 0);
          const gap = Math.hypot(cell.x - meal.x, cell.y - meal.y) - radiusOf(size);
          return cell.team !== team && size > meal.size && gap < REACH_PER_TICK * ticks;
        });

  const effects: Effect[] = [];
  for (const food of before.food) {
    const by = findEater(food);
    if (by) effects.push({ type: "food", food, by });
  }
  for (const spike of before.spikes) {
    if (present.has(spike.id) || !isInSight(spike)) continue;
    // Only eating removes a spike. Its eater's size says nothing: between two views it shrinks before the spike goes.
    const gapTo = ({ x, y }: Disc): number => Math.hypot(x - spike.x, y - spike.y);
    const by = now.cells.toSorted((a, b) => gapTo(a) - gapTo(b)).at(0);
    if (by) effects.push({ type: "burst", spike, by });
  }
  for (const cell of before.cells) {
    const by = findEater(cell, cell.team);
    if (by) effects.push({ type: "cell", cell, by, last: !now.cells.some(({ owner }) => owner === cell.owner) });
  }
  return effects;
}

/** How far one of the followed player's several cells is through its wait: at 1 it may merge. Null for any other cell. */
export function findMergeProgress({ story, tick, settings }: View, cell: CellView): number | null {
  const merge = story?.merges.find(({ id }) => id === cell.id);
  if (!merge) return null;
  const secondsLeft = ((merge.tick - tick) * settings.tickMs) / 1000;
  return secondsLeft > 0 ? Math.max(0, 1 - secondsLeft / settings.mergeSeconds) : 1;
}
