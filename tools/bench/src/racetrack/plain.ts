import { MOVES, type Motion, Race, step, type Track } from "@arcade/racetrack";

/** The rules set no floor to a car's crossings, so a plain search needs one in order to end. */
const MIN_CROSSINGS = -2;

/**
 * The first car's fewest moves, by a breadth-first search that moves one car at a time.
 * It marks a state with one bit and keeps no way back, which flatters its memory.
 */
export function plainSearch(track: Track): number | undefined {
  const { width, height } = track;
  const others = track.cars.slice(1);
  const seen = new Map<number, Uint8Array>();
  const isNew = ({ x, y, vx, vy, crossings }: Motion): boolean => {
    const key = (crossings * 512 + vy) * 512 + vx;
    let cells = seen.get(key);
    if (!cells) {
      cells = new Uint8Array(Math.ceil((width * height) / 8));
      seen.set(key, cells);
    }
    const cell = y * width + x;
    const before = cells[cell >> 3];
    cells[cell >> 3] |= 1 << (cell & 7);
    return cells[cell >> 3] !== before;
  };
  let frontier: Motion[] = new Race(track).starts.slice(0, 1);
  for (let moves = 1; frontier.length > 0; moves++) {
    const next: Motion[] = [];
    for (const car of frontier) {
      for (const move of MOVES) {
        const landing = step(track, car, move, others);
        if (landing.outcome === "finish") return moves;
        if (landing.outcome === "moved" && landing.crossings >= MIN_CROSSINGS && isNew(landing)) next.push(landing);
      }
    }
    frontier = next;
  }
  return undefined;
}
