import type { World } from "@arcade/agar-engine";
import { Lens } from "@arcade/agar-engine/columns";
import { ticksIn } from "@arcade/agar-engine/internal";
import { BodyEncoder } from "./body-encoder.js";
import { BodyTable } from "./body-table.js";
import { Changes } from "./changes.js";
import { Scores } from "./scores.js";
import { TileCache } from "./tile-cache.js";
import { TileEncoder } from "./tile-encoder.js";

/** What is sent beyond each side of the camera, as a share of its shorter side: a client draws between two views. */
const MARGIN = 0.1;
/** Game time between two leaderboards. Nobody reads one faster, and ranking all players costs as much as many views. */
const SCORES_SECONDS = 0.5;

const scenes = new WeakMap<World, SharedScene>();

/** What all the clients of one world share. It is worked out once for each moment at which any of them takes a view. */
export class SharedScene {
  readonly lens: Lens;
  readonly bodies: BodyTable;
  readonly bodyEncoder = new BodyEncoder(this);
  readonly changes = new Changes();
  private readonly tiles: TileCache;
  readonly tileEncoder: TileEncoder;
  readonly scores: Scores;
  /** Counts the states of the world that have been seen. */
  moment = 0;
  /** The last moment at which a player had joined or left. */
  playersChangedAt = 0;
  /** The last moment at which scores fell due. It is the same for all clients, so the players are ranked once for all. */
  scoresDueAt = 0;
  private joined = 0;
  private players = 0;
  private period = 0;

  private constructor(world: World) {
    this.lens = new Lens(world, MARGIN);
    this.bodies = new BodyTable(this.lens);
    this.tiles = new TileCache(this.lens);
    this.tileEncoder = new TileEncoder(this.lens, this.tiles);
    this.scores = new Scores(this.lens);
  }

  static share(world: World): SharedScene {
    const scene = scenes.get(world) ?? new SharedScene(world);
    scenes.set(world, scene);
    return scene;
  }

  /** Catches up with the world. */
  refresh(): void {
    if (this.lens.refresh()) this.advance();
  }

  private advance(): void {
    const { world, players } = this.lens;
    const moment = ++this.moment;
    this.bodies.refresh();
    this.tiles.refresh(moment);
    const period = Math.floor(world.tick / ticksIn(SCORES_SECONDS, world.settings));
    if (players.joined !== this.joined || players.count !== this.players) this.playersChangedAt = moment;
    if (this.playersChangedAt === moment || period !== this.period || world.result) this.scoresDueAt = moment;
    this.joined = players.joined;
    this.players = players.count;
    this.period = period;
  }
}
