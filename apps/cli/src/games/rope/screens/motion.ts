import type { MatchEvent } from "@arcade/rope-sim";
import { NUMBERS, TEAMS } from "@arcade/rope-sim/internal";

/** The mark covers two thirds of its way in this time, in ms. */
const MARK_EASE_MS = 260;
/** From the bench to the rope, in ms. */
const WALK_MS = 380;

/** Where things are between two snapshots: the mark glides and the contestants walk. */
export class Motion {
  mark = 0;
  /** Drives the figures' heaving and cheering. */
  clockMs = 0;
  /** By team and contestant: how far from the bench (0) to the rope (1), and to which of its places. */
  readonly walkers = TEAMS.map(() => NUMBERS.map(() => ({ share: 0, place: 0 })));

  advance({ snapshot }: Pick<MatchEvent, "snapshot">, elapsedMs: number, paused: boolean): void {
    if (!paused) this.clockMs += elapsedMs;
    this.mark += (snapshot.position - this.mark) * (1 - Math.exp(-elapsedMs / MARK_EASE_MS));
    for (const [team, walkers] of this.walkers.entries()) {
      for (const [index, walker] of walkers.entries()) {
        const place = snapshot.teams[team].rope.indexOf(index + 1);
        if (place >= 0) walker.place = place;
        const stride = (place >= 0 ? elapsedMs : -elapsedMs) / WALK_MS;
        walker.share = Math.max(0, Math.min(1, walker.share + stride));
      }
    }
  }
}
