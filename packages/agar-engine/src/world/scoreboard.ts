import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import type { Result, Standing } from "../view/view.js";

export function measureStanding({ bodies }: State, { id, name, team, cells }: Player): Standing {
  let size = 0;
  for (const cell of cells) size += bodies.size[cell];
  return { id, name, team, size };
}

/** How many of the rising numbers are at most `value`, which is one of them. It halves without a branch. */
function countUpTo(rising: Float64Array, value: number): number {
  let count = 0;
  for (let span = rising.length; span > 1; span -= span >> 1) {
    count += (span >> 1) * +(rising[count + (span >> 1)] <= value);
  }
  return count + 1;
}

/**
 * Scores and ranks at one moment, summed from the cells. All the views of a tick share one. What it hands to them is
 * frozen, so that a bot that sorts its view's leaderboard cannot spoil everyone else's.
 */
export class Scoreboard {
  /** By team number. */
  readonly scores: readonly number[];
  /** By slot: each player's size, and their rank from 1. */
  readonly sizes: Float64Array;
  readonly ranks: Int32Array;
  /** Largest first; of two alike, the one who joined first. */
  readonly ranked: readonly Player[];
  readonly leaders: readonly Standing[];
  private all: readonly Standing[] | undefined;

  constructor(state: State) {
    const { players } = state;
    const scores = new Array<number>(players.teams).fill(0);
    this.sizes = new Float64Array(players.slots.length);
    this.ranks = new Int32Array(players.slots.length);
    for (const player of players.slots) {
      if (!player) continue;
      this.sizes[player.slot] = measureStanding(state, player).size;
      scores[player.team] += this.sizes[player.slot];
    }
    this.scores = Object.freeze(scores);
    this.ranked = this.rank(state);
    this.leaders = this.list(this.ranked.slice(0, state.settings.leaders));
  }

  get standings(): readonly Standing[] {
    this.all ??= this.list(this.ranked);
    return this.all;
  }

  /** The result if the match ended now. */
  result(): Result {
    const score = this.scores.reduce((best: number, next: number) => Math.max(best, next), 0);
    const winner = this.scores.indexOf(score);
    const alone = score > 0 && winner === this.scores.lastIndexOf(score);
    return Object.freeze({ winner: alone ? winner : null, score });
  }

  /** Sorting bare sizes and looking each player's up is many times faster than sorting the players. */
  private rank({ players }: State): Player[] {
    const { sizes, ranks } = this;
    const rising = sizes.slice().sort();
    const ties = new Int32Array(sizes.length);
    const ranked = new Array<Player>(players.count);
    for (const player of players.byId.values()) {
      const larger = sizes.length - countUpTo(rising, sizes[player.slot]);
      const ahead = larger + ties[larger]++;
      ranked[ahead] = player;
      ranks[player.slot] = ahead + 1;
    }
    return ranked;
  }

  private list(players: readonly Player[]): readonly Standing[] {
    return Object.freeze(
      players.map(({ id, name, team, slot }) => Object.freeze({ id, name, team, size: this.sizes[slot] })),
    );
  }
}
