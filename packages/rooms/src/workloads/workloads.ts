import type { WorldOptions } from "@arcade/agar-engine";

/** A world to measure, and how its players behave. Each aims anew once a second. */
export interface Workload {
  readonly description: string;
  readonly players: number;
  readonly settings: WorldOptions;
  /** Players start and come back at random places, with a size in this range. Without it, the spawn rule places them. */
  readonly sizes?: readonly [least: number, most: number];
  /** The size of a first player who starts in the middle and never splits. */
  readonly giantSize?: number;
  /** Whether all aim at the middle of the board, instead of at random points. */
  readonly gather?: boolean;
  /** The chance that a player splits when they aim, or "always" for a split in every tick. */
  readonly splits: number | "always";
}

function freeForAll(players: number, pellets: number, spikes: number, boardSize: number): Workload {
  const description = `${players.toLocaleString("en-US")} players`;
  return {
    description,
    players,
    settings: { pellets, spikes, boardSize, freeForAll: true },
    sizes: [50, 450],
    splits: 0.1,
  };
}

const M_BOARD = 1581;
const M = freeForAll(200, 5000, 100, M_BOARD);

/** Four sizes of an ordinary match, and three worst cases on M's board. */
export const WORKLOADS = {
  S: freeForAll(20, 300, 20, 500),
  M,
  L: freeForAll(1000, 25_000, 500, 3536),
  XL: freeForAll(10_000, 250_000, 5000, 11_180),
  crowd: {
    ...M,
    description: "200 players in two teams, who all start on one point and press toward it",
    settings: { ...M.settings, freeForAll: false, spawnInset: 0.5, spawnReach: 0 },
    sizes: undefined,
    gather: true,
  },
  giant: {
    ...M,
    description: "200 players, of whom one covers half the board, with no spike to burst it",
    settings: { ...M.settings, spikes: 0 },
    giantSize: (M_BOARD * M_BOARD) / 2,
  },
  split: {
    ...M,
    description: "200 players, each split 64 ways, whose cells stay many because none can eat another",
    settings: { ...M.settings, preyShare: 0.01 },
    sizes: [64 * 50, 64 * 50],
    splits: "always",
  },
} as const satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;
