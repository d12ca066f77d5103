import { doubled } from "../math/int-list.js";
import type { Settings } from "../settings/settings.js";
import type { PlayerId } from "../view/view.js";
import { Tally } from "./tally.js";

/** More would not fit a tick into any machine's real time. */
const MOST_PLAYERS = 100_000;

/** A player as the rules see one. */
export class Player {
  /** The indexes of the player's bodies. */
  readonly cells: number[] = [];
  /** While true, each tick takes the aim point anew from the pointer's offset. */
  pointing = true;
  pointerX = 0;
  pointerY = 0;
  wantsSplit = false;
  wantsThrow = false;
  /** For a player with no cell: the tick in which they come back, and where their last cell was. */
  respawnTick = 0;
  lastX = 0;
  lastY = 0;
  lastSize = 0;
  /** This life or, for a player with no cell, the last. */
  life = new Tally();

  constructor(
    readonly id: PlayerId,
    readonly name: string,
    /** The player's index in `Players.slots`, which a later player may get again. */
    readonly slot: number,
    readonly team: number,
  ) {}

  clone(): Player {
    const copy = new Player(this.id, this.name, this.slot, this.team);
    return Object.assign(copy, this, { cells: this.cells.slice(), life: this.life.clone() });
  }
}

/** Who is in the world, and in which team. */
export class Players {
  readonly slots: (Player | undefined)[] = [];
  readonly freeSlots: number[] = [];
  /** Each slot's aim point on the board. Every cell reads it in every tick, and the players lie far apart in memory. */
  aimX = new Float64Array(64);
  aimY = new Float64Array(64);
  /** The players who have no cell, in the order in which they lost their last. */
  readonly waiting = new Set<Player>();
  /** How many have ever joined, which is also the newest id. */
  joined = 0;
  /** In the order in which they joined. */
  readonly byId = new Map<PlayerId, Player>();
  private readonly freeForAll: boolean;
  private readonly teamSizes: number[];

  constructor({ teams, freeForAll }: Settings) {
    this.freeForAll = freeForAll;
    this.teamSizes = new Array<number>(teams).fill(0);
  }

  /** Takes over another's players, while it has had none of its own. */
  copyFrom(original: Players): void {
    for (const player of original.slots) this.slots.push(player?.clone());
    for (const slot of original.freeSlots) this.freeSlots.push(slot);
    for (const { id, slot } of original.byId.values()) this.byId.set(id, this.inSlot(slot));
    for (const { slot } of original.waiting) this.waiting.add(this.inSlot(slot));
    this.teamSizes.splice(0, Infinity, ...original.teamSizes);
    this.aimX = original.aimX.slice();
    this.aimY = original.aimY.slice();
    this.joined = original.joined;
  }

  get count(): number {
    return this.byId.size;
  }

  /** One more than the highest team number. */
  get teams(): number {
    return this.freeForAll ? this.slots.length : this.teamSizes.length;
  }

  add(name: string): Player {
    if (this.count >= MOST_PLAYERS) throw new RangeError(`a world holds at most ${MOST_PLAYERS} players`);
    const slot = this.freeSlots.pop() ?? this.slots.length;
    const team = this.freeForAll ? slot : this.teamSizes.indexOf(Math.min(...this.teamSizes));
    if (!this.freeForAll) this.teamSizes[team]++;
    const player = new Player(++this.joined, name, slot, team);
    this.slots[slot] = player;
    if (slot === this.aimX.length) {
      this.aimX = doubled(this.aimX, Float64Array);
      this.aimY = doubled(this.aimY, Float64Array);
    }
    this.aimX[slot] = this.aimY[slot] = 0;
    this.byId.set(player.id, player);
    return player;
  }

  remove(player: Player): void {
    if (!this.freeForAll) this.teamSizes[player.team]--;
    this.slots[player.slot] = undefined;
    this.freeSlots.push(player.slot);
    this.byId.delete(player.id);
    this.waiting.delete(player);
  }

  has(id: PlayerId): boolean {
    return this.byId.has(id);
  }

  get(id: PlayerId): Player {
    const player = this.byId.get(id);
    if (!player) throw new RangeError(`there is no player ${String(id)} in this world: use an id from join()`);
    return player;
  }

  inSlot(slot: number): Player {
    const player = this.slots[slot];
    if (!player) throw new Error(`a cell belongs to the empty slot ${slot}`);
    return player;
  }
}
