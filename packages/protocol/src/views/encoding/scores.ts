import type { PlayerId, Standing } from "@arcade/agar-engine";
import type { Lens } from "@arcade/agar-engine/columns";
import { DRAWN, PLAYING, sizeSteps, WON } from "../format/format.js";
import type { RosterEncoder } from "../format/roster.js";
import type { Writer } from "../format/writer.js";

interface Leader {
  readonly standing: Standing;
  readonly steps: number;
  /** The moment since which the player has been on every leaderboard. Whoever got one of those knows the name. */
  readonly since: number;
}

/** Writes the scores section, ranking the players once for all the clients who get it at one moment. */
export class Scores {
  private moment = 0;
  /** By player's slot. */
  private ranks: Int32Array = new Int32Array(0);
  private teams: number[] = [];
  private leaders: Leader[] = [];

  constructor(private readonly lens: Lens) {}

  /** Ranks the players, unless that has been done at this moment. */
  refresh(moment: number): void {
    if (moment === this.moment) return;
    this.moment = moment;
    const { world } = this.lens;
    const { ranks, leaders } = world.scoreboard;
    this.ranks = ranks;
    this.teams = world.settings.freeForAll ? [] : world.scores().map(sizeSteps);
    const before = new Map<PlayerId, number>();
    for (const { standing, since } of this.leaders) before.set(standing.id, since);
    this.leaders = [];
    for (const standing of leaders) {
      this.leaders.push({ standing, steps: sizeSteps(standing.size), since: before.get(standing.id) ?? moment });
    }
  }

  /** For a client who follows the player in `slot`, and last got scores at the moment `seenAt`. */
  write(out: Writer, roster: RosterEncoder, slot: number | undefined, seenAt: number): void {
    const { world, players } = this.lens;
    out.uint(players.count);
    out.uint(slot === undefined ? 0 : this.ranks[slot]);
    out.uint(this.teams.length);
    for (const steps of this.teams) out.uint(steps);
    out.uint(this.leaders.length);
    for (const { standing, steps, since } of this.leaders) {
      if (seenAt >= since) roster.writeKnown(out, standing.id);
      else roster.write(out, standing);
      out.uint(steps);
    }
    const { result } = world;
    if (!result) {
      out.uint(PLAYING);
      return;
    }
    out.uint(result.winner === null ? DRAWN : WON + result.winner);
    out.uint(sizeSteps(result.score));
  }
}
