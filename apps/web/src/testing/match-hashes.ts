import { Match, type MatchOptions } from "@arcade/agar-engine";

const TICKS = 3000;
const TICKS_PER_HASH = 250;

/** A match's hashes as it goes, with bots and one person who circles, splits and throws. It runs in any runtime. */
export function matchHashes(options: MatchOptions): string[] {
  const match = new Match(options);
  const seat = match.join("Ada");
  const hashes: string[] = [];
  for (let tick = 1; tick <= TICKS; tick++) {
    const [dx, dy] = [(tick % 401) - 200, (tick % 293) - 146];
    match.act(seat, { dx, dy, split: tick % 170 === 0, throw: tick % 110 === 0 });
    match.step();
    if (tick % TICKS_PER_HASH === 0) hashes.push(match.hash());
  }
  return hashes;
}
