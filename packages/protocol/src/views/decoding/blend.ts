import type { Camera, CellView, Disc, View } from "@arcade/agar-engine";

type Thing = Disc & { readonly id: number };

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A thing that the later view lacks stays where it is until that view is reached. */
function blendThings<Kind extends Thing>(from: readonly Kind[], to: readonly Kind[], share: number): Kind[] {
  const later = new Map<number, Kind>();
  for (const thing of to) later.set(thing.id, thing);
  return from.map((thing: Kind): Kind => {
    const next = later.get(thing.id);
    if (!next || next === thing) return thing;
    const { x, y, size } = thing;
    return { ...thing, x: mix(x, next.x, share), y: mix(y, next.y, share), size: mix(size, next.size, share) };
  });
}

/** Whether the camera jumps: to another player, or to the same one's new life. */
function isCut(from: View, to: View): boolean {
  const followed = to.player?.id;
  if (from.player?.id !== followed) return true;
  const own = new Set<number>();
  for (const cell of to.cells) if (cell.owner === followed) own.add(cell.id);
  return own.size > 0 && !from.cells.some((cell: CellView) => own.has(cell.id));
}

function blendCameras(from: Camera, to: Camera, share: number): Camera {
  return {
    x: mix(from.x, to.x, share),
    y: mix(from.y, to.y, share),
    width: mix(from.width, to.width, share),
    height: mix(from.height, to.height, share),
  };
}

/** The picture at `share` (0 to 1) of the way between two views of one round. */
export function blend(from: View, to: View, share: number): View {
  const thrown = to.food.filter(({ team }: View["food"][number]) => team !== null);
  return {
    ...from,
    secondsLeft: mix(from.secondsLeft, to.secondsLeft, share),
    camera: isCut(from, to) ? from.camera : blendCameras(from.camera, to.camera, share),
    cells: blendThings(from.cells, to.cells, share),
    spikes: blendThings(from.spikes, to.spikes, share),
    food: thrown.length > 0 ? blendThings(from.food, thrown, share) : from.food,
  };
}
