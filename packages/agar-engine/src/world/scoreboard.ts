import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import type { Result, Standing } from "../view/view.js";

export function measureStanding({ bodies }: State, { id, name, team, cells }: Player): Standing {
  let size = 0;
  for (const cell of cells) size += bodies.size[cell];
  return { id, name, team, size };
}

function bySize(a: Standing, b: Standing): number {
  return b.size - a.size || a.id - b.id;
}

/** Scores and ranks at one moment, summed from the cells. All the views of a tick share one. */
export class Scoreboard {
  /** By team number. */
  readonly scores: readonly number[];
  /** Largest first; of two alike, the one who joined first. */
  readonly standings: readonly Standing[];
  readonly leaders: readonly Standing[];

  constructor(state: State) {
    const scores = new Array<number>(state.players.teams).fill(0);
    const standings: Standing[] = [];
    for (const player of state.players.slots) {
      if (!player) continue;
      const standing = Object.freeze(measureStanding(state, player));
      scores[player.team] += standing.size;
      standings.push(standing);
    }
    // Frozen, so that a bot that sorts its view's leaderboard cannot spoil everyone else's.
    this.scores = Object.freeze(scores);
    this.standings = Object.freeze(standings.sort(bySize));
    this.leaders = Object.freeze(standings.slice(0, state.settings.leaders));
  }

  findRank(standing: Standing): number {
    let ahead = 0;
    let end = this.standings.length;
    while (ahead < end) {
      const middle = (ahead + end) >> 1;
      if (bySize(this.standings[middle], standing) < 0) ahead = middle + 1;
      else end = middle;
    }
    return ahead + 1;
  }

  /** The result if the match ended now. */
  result(): Result {
    const score = this.scores.reduce((best: number, next: number) => Math.max(best, next), 0);
    const winner = this.scores.indexOf(score);
    const alone = score > 0 && winner === this.scores.lastIndexOf(score);
    return Object.freeze({ winner: alone ? winner : null, score });
  }
}
