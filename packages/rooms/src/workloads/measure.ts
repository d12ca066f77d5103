import { type PlayerId, World } from "@arcade/agar-engine";
import { cellCountOf, placeFirstCell, Random } from "@arcade/agar-engine/columns";
import { ViewEncoder } from "@arcade/protocol/server";
import type { Workload } from "./workloads.js";

/** As many as the server sends. */
export const VIEWS_PER_SECOND = 20;

/** What a run cost. All but `cells` and `hash` are per game-second. */
export interface Figures {
  /** CPU time of the inputs and ticks. */
  physicsMs: number;
  /** The same, with every player's views encoded. */
  totalMs: number;
  bytesPerClient: number;
  /** The mean number of cells on the board. */
  cells: number;
  meals: number;
  hash: string;
}

/** A world whose players act as a workload says. */
class StagedWorld {
  readonly world: World;
  readonly ids: readonly PlayerId[];
  private readonly random: Random;
  private readonly giant: PlayerId | undefined;
  /** How many turns to aim have been taken. The players take them in a ring, once round each second. */
  private turns = 0;

  constructor(
    private readonly workload: Workload,
    seed: number,
    seconds: number,
  ) {
    this.world = new World({ ...workload.settings, seed, seconds });
    this.random = new Random(seed, 1);
    this.ids = Array.from({ length: workload.players }, (_, index) => this.world.join(`Player ${index + 1}`));
    this.giant = workload.giantSize === undefined ? undefined : this.ids[0];
    for (const id of this.ids) {
      this.place(id);
      this.aim(id);
    }
  }

  step(): void {
    const { world, ids, random } = this;
    const { splits } = this.workload;
    for (const due = (ids.length * world.tick * world.settings.tickMs) / 1000; this.turns < due; this.turns++) {
      const id = ids[this.turns % ids.length];
      this.aim(id);
      if (splits !== "always" && random.next() < splits && id !== this.giant) world.split(id);
    }
    if (splits === "always") for (const id of ids) world.split(id);
    for (const event of world.step()) if (event.type === "respawn") this.place(event.player);
  }

  private place(id: PlayerId): void {
    const { sizes, giantSize } = this.workload;
    const middle = this.world.settings.boardSize / 2;
    if (giantSize !== undefined && id === this.giant) {
      placeFirstCell(this.world, id, { x: middle, y: middle, size: giantSize });
    } else if (sizes) {
      placeFirstCell(this.world, id, { x: this.anywhere(), y: this.anywhere(), size: this.random.between(...sizes) });
    }
  }

  private aim(id: PlayerId): void {
    const middle = this.world.settings.boardSize / 2;
    if (this.workload.gather) this.world.aim(id, middle, middle);
    else this.world.aim(id, this.anywhere(), this.anywhere());
  }

  private anywhere(): number {
    return this.random.next() * this.world.settings.boardSize;
  }
}

/**
 * Plays a workload from a cold start, with the server's encoder for each player, and tells the share that is done.
 * `cpuMs` reads the time spent so far.
 */
export function measure(
  workload: Workload,
  seed: number,
  seconds: number,
  tell: (share: number) => void,
  cpuMs = (): number => performance.now(),
): Figures {
  const scene = new StagedWorld(workload, seed, seconds);
  const { world, ids } = scene;
  const encoders = ids.map(() => Object.assign(new ViewEncoder(), { withStory: true }));
  const rounds = seconds * VIEWS_PER_SECOND;
  let physicsMs = 0;
  let totalMs = 0;
  let bytes = 0;
  let cells = 0;
  for (let round = 1; round <= rounds; round++) {
    const start = cpuMs();
    while (world.tick * world.settings.tickMs * VIEWS_PER_SECOND < round * 1000) scene.step();
    physicsMs += cpuMs() - start;
    bytes += encodeViews(world, ids, encoders);
    totalMs += cpuMs() - start;
    cells += cellCountOf(world);
    tell(round / rounds);
  }
  const tenths = (value: number): number => Math.round(value * 10) / 10;
  return {
    physicsMs: tenths(physicsMs / seconds),
    totalMs: tenths(totalMs / seconds),
    bytesPerClient: Math.round(bytes / ids.length / seconds),
    cells: Math.round(cells / rounds),
    meals: Math.round(world.meals / seconds),
    hash: world.hash(),
  };
}

/** Returns the bytes of one view for each player. */
function encodeViews(world: World, ids: readonly PlayerId[], encoders: readonly ViewEncoder[]): number {
  let bytes = 0;
  for (let index = 0; index < ids.length; index++) bytes += encoders[index].encode(world, ids[index]).length;
  return bytes;
}
