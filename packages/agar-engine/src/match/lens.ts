import { Box, radiusOf } from "../math/geometry.js";
import type { Bodies } from "../state/bodies.js";
import { CELL } from "../state/kinds.js";
import type { Pellets } from "../state/pellets.js";
import type { Player, Players } from "../state/players.js";
import { cameraAt, measureSpan } from "../view/camera.js";
import type { World } from "../world/world.js";
import type { Match, Seat } from "./match.js";

/** What is summed up for each player's slot: the box round their cells, their size, and how many they are. */
const LEFT = 0;
const TOP = 1;
const RIGHT = 2;
const BOTTOM = 3;
const SIZE = 4;
const CELLS = 5;
const FIELDS = 6;

/** Reads a world's own columns, and points the camera of `World.view` for one player after another without allocating. */
export class Lens {
  readonly bodies: Readonly<Bodies>;
  readonly pellets: Readonly<
    Pick<Pellets, "tiling" | "slotsPerTile" | "filled" | "revision" | "id" | "x" | "y" | "preload">
  >;
  readonly players: Readonly<Pick<Players, "joined" | "count" | "slots" | "get" | "inSlot">>;
  /** What the last look found: the camera, and the same with its margin. */
  readonly camera = { x: 0, y: 0, width: 0, height: 0 };
  readonly box = new Box();
  /** How many cells the player has. */
  cells = 0;
  /** Whether the player has cells but `box` may miss some. */
  scattered = false;
  /** When the player comes back, or 0 while they have a cell. */
  respawnTick = 0;
  private sums = new Float64Array(0);
  private tick = -1;
  private lastId = 0;
  private roster = 0;

  /** `margin` widens `box` on each side, as a share of the camera's shorter side. */
  constructor(
    readonly world: World,
    private readonly margin: number,
  ) {
    this.bodies = world.state.bodies;
    this.pellets = world.state.pellets;
    this.players = world.state.players;
  }

  /** The world that a match is playing now. */
  static worldOf(game: Match | World): World {
    return "seats" in game ? game.world : game;
  }

  /** A seat's player, or null if it has none. */
  static playerOf(game: Match | World, seat: Seat): number | null {
    return "seats" in game ? game.playerOf(seat) : null;
  }

  /** Catches up with the world, and says whether a tick, a join or a leave had changed it. Call it before a look. */
  refresh(): boolean {
    const { tick, lastId, players } = this.world.state;
    if (tick === this.tick && lastId === this.lastId && players.count === this.roster) return false;
    this.tick = tick;
    this.lastId = lastId;
    this.roster = players.count;
    if (this.sums.length < players.slots.length * FIELDS) {
      this.sums = new Float64Array(2 * players.slots.length * FIELDS);
    }
    this.sums.fill(0, 0, players.slots.length * FIELDS);
    this.sumCells();
    return true;
  }

  /** Points the camera at the player in a slot or, for undefined, at the whole board. */
  look(slot: number | undefined, aspect?: number): void {
    const { box, camera } = this;
    const { settings } = this.world;
    const sums = this.sums;
    const at = (slot ?? 0) * FIELDS;
    this.cells = slot === undefined ? 0 : sums[at + CELLS] | 0;
    const alive = this.cells > 0;
    let span = settings.boardSize;
    if (alive) {
      box.left = sums[at + LEFT];
      box.top = sums[at + TOP];
      box.right = sums[at + RIGHT];
      box.bottom = sums[at + BOTTOM];
      span = measureSpan(sums[at + SIZE], settings);
      this.respawnTick = 0;
    } else span = this.frameNoCells(slot === undefined ? undefined : this.players.inSlot(slot));
    const { x, y, width, height } = cameraAt(box, span, settings, aspect);
    const across = width / 2 + span * this.margin;
    const down = height / 2 + span * this.margin;
    this.scattered = alive && (box.right > x + across || box.bottom > y + down);
    camera.x = x;
    camera.y = y;
    camera.width = width;
    camera.height = height;
    box.left = x - across;
    box.right = x + across;
    box.top = y - down;
    box.bottom = y + down;
  }

  /** Puts `box` where a player was last seen, or mid-board, and returns the camera's shorter side. */
  private frameNoCells(player: Player | undefined): number {
    const { settings } = this.world;
    this.respawnTick = player?.respawnTick ?? 0;
    this.box.clear();
    if (!player) {
      this.box.add(settings.boardSize / 2, settings.boardSize / 2, 0);
      return settings.boardSize;
    }
    this.box.add(player.lastX, player.lastY, radiusOf(player.lastSize));
    return measureSpan(player.lastSize, settings);
  }

  /** One pass down the columns misses the cache far less than visiting each player's cells would. */
  private sumCells(): void {
    const { count, kind, owner, x, y, radius, size } = this.bodies;
    const sums = this.sums;
    for (let body = 0; body < count; body++) {
      if (kind[body] !== CELL) continue;
      const at = owner[body] * FIELDS;
      if (sums[at + SIZE] === 0) {
        sums[at + LEFT] = sums[at + RIGHT] = x[body];
        sums[at + TOP] = sums[at + BOTTOM] = y[body];
      }
      sums[at + LEFT] = Math.min(sums[at + LEFT], x[body] - radius[body]);
      sums[at + TOP] = Math.min(sums[at + TOP], y[body] - radius[body]);
      sums[at + RIGHT] = Math.max(sums[at + RIGHT], x[body] + radius[body]);
      sums[at + BOTTOM] = Math.max(sums[at + BOTTOM], y[body] + radius[body]);
      sums[at + SIZE] += size[body];
      sums[at + CELLS]++;
    }
  }
}
