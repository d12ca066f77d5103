import type { Bodies } from "./bodies.js";
import { type Camera, cameraAt, spanOf } from "./camera.js";
import { Box, radiusOf } from "./geometry.js";
import { IntList } from "./int-list.js";
import { type Follow, followedIn, type Match, type Seat } from "./match.js";
import type { Pellets } from "./pellets.js";
import type { Player, Players } from "./players.js";
import type { World } from "./world.js";

/** Finds what `World.view` would show without building it: the bodies as indexes into the world's own columns. */
export class Lens {
  readonly world: World;
  readonly bodies: Readonly<Bodies>;
  readonly pellets: Readonly<Pick<Pellets, "tiling" | "slotsPerTile" | "filled" | "revision" | "id" | "x" | "y">>;
  readonly players: Readonly<Pick<Players, "joined" | "count" | "inSlot">>;
  /** Whom the last look followed, or undefined if it took in the whole board. */
  player: Readonly<Player> | undefined;
  camera: Camera = { x: 0, y: 0, width: 0, height: 0 };
  /** The camera with its margin. */
  readonly box = new Box();
  /** The bodies that reach into `box`, and all of `player`'s, in no order. */
  readonly found = new IntList();

  constructor(world: World) {
    this.world = world;
    this.bodies = world.state.bodies;
    this.pellets = world.state.pellets;
    this.players = world.state.players;
  }

  /** The world that a match is playing now. */
  static worldOf(game: Match | World): World {
    return "seats" in game ? game.world : game;
  }

  /** The viewer's own player, or null for one who only watches. */
  static playerOf(game: Match | World, viewer: Seat | Follow): number | null {
    return "seats" in game && typeof viewer === "object" && viewer !== null ? game.playerOf(viewer) : null;
  }

  /** Points the camera. `margin` widens the search on each side, as a share of the camera's shorter side. */
  look(follow: Follow, margin: number, aspect?: number): void {
    const { world, box, found, bodies } = this;
    const id = followedIn(world, follow);
    const player = id === null ? undefined : world.state.players.get(id);
    const span = this.#frame(player);
    const camera = cameraAt(box, span, world.settings, aspect);
    this.player = player;
    this.camera = camera;
    box.left = camera.x - camera.width / 2 - span * margin;
    box.right = camera.x + camera.width / 2 + span * margin;
    box.top = camera.y - camera.height / 2 - span * margin;
    box.bottom = camera.y + camera.height / 2 + span * margin;
    world.state.grid.search(box, found);
    if (!player) return;
    let others = 0;
    for (let index = 0; index < found.length; index++) {
      const body = found.items[index];
      if (bodies.owner[body] !== player.slot) found.items[others++] = body;
    }
    found.length = others;
    for (const cell of player.cells) found.push(cell);
  }

  /** Puts `box` round what the camera centres on, and returns the camera's shorter side. */
  #frame(player: Player | undefined): number {
    const { box, bodies } = this;
    const { settings } = this.world;
    box.clear();
    if (!player) {
      box.add(settings.boardSize / 2, settings.boardSize / 2, 0);
      return settings.boardSize;
    }
    if (player.cells.length === 0) {
      box.add(player.lastX, player.lastY, radiusOf(player.lastSize));
      return spanOf(player.lastSize, settings);
    }
    let size = 0;
    for (const cell of player.cells) {
      box.add(bodies.x[cell], bodies.y[cell], bodies.radius[cell]);
      size += bodies.size[cell];
    }
    return spanOf(size, settings);
  }
}
