import { type Box, radiusOf } from "../math/geometry.js";
import { CELL, SPIKE } from "../state/kinds.js";
import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import { type Camera, cameraAt, cameraOf } from "../view/camera.js";
import type { CellView, FoodView, SpikeView } from "../view/view.js";

/** What a player's camera shows or, with no player, the whole board. */
export class Sight {
  readonly camera: Camera;
  readonly cells: CellView[] = [];
  readonly spikes: SpikeView[] = [];
  private readonly thrown: FoodView[] = [];

  constructor(
    private readonly state: State,
    player: Player | undefined,
    aspect?: number,
    private readonly cache?: SightCache,
  ) {
    const { cells, spikes, thrown } = this;
    const { id, kind, x, y, size, team, owner } = state.bodies;
    const { scratch: found } = state;
    for (const cell of player?.cells ?? []) cells.push(viewCell(state, cell));
    this.camera = cameraFor(state, player, cells, aspect);
    state.grid.search(this.frame(0), found);
    // The grid's order depends on when it was last sorted, and a bot's choices must not.
    state.sorter.sort(found, state.bodies.count);
    const slot = player?.slot ?? -1;
    for (let index = 0; index < found.length; index++) {
      const body = found.items[index];
      if (kind[body] === SPIKE) {
        spikes.push({ id: id[body], x: x[body], y: y[body], size: size[body] });
      } else if (kind[body] !== CELL) {
        thrown.push({ id: id[body], x: x[body], y: y[body], size: size[body], team: team[body] });
      } else if (owner[body] !== slot) {
        cells.push(cache ? cache.cell(body) : viewCell(state, body));
      }
    }
  }

  /** Found anew at each reading, which must come before the world changes. */
  get food(): FoodView[] {
    const { state, cache } = this;
    const { scratch: found } = state;
    const food: FoodView[] = [];
    state.pellets.search(this.frame(radiusOf(state.settings.pelletSize)), found);
    for (let index = 0; index < found.length; index++) {
      food.push(cache ? cache.pellet(found.items[index]) : viewPellet(state, found.items[index]));
    }
    for (const thrown of this.thrown) food.push(thrown);
    return food;
  }

  /** The camera's rectangle with a rim round it, in the state's own box. */
  private frame(rim: number): Box {
    const { x, y, width, height } = this.camera;
    const { box } = this.state;
    box.left = x - width / 2 - rim;
    box.right = x + width / 2 + rim;
    box.top = y - height / 2 - rim;
    box.bottom = y + height / 2 + rim;
    return box;
  }
}

/** Lets the sights of the built-in bots share their cells and pellets. A user's code might change what it is shown. */
export class SightCache {
  /** By body and by slot. */
  private cells: (CellView | undefined)[] = [];
  private readonly pellets: (FoodView | undefined)[];

  constructor(private readonly state: State) {
    this.pellets = new Array(state.pellets.id.length);
  }

  /** Says that the bodies have changed. */
  forgetCells(): void {
    this.cells = new Array(this.state.bodies.count);
  }

  cell(body: number): CellView {
    this.cells[body] ??= viewCell(this.state, body);
    return this.cells[body];
  }

  pellet(pellet: number): FoodView {
    const known = this.pellets[pellet];
    if (known?.id === this.state.pellets.id[pellet]) return known;
    this.pellets[pellet] = viewPellet(this.state, pellet);
    return this.pellets[pellet];
  }
}

function viewPellet({ pellets, settings }: State, pellet: number): FoodView {
  return { id: pellets.id[pellet], x: pellets.x(pellet), y: pellets.y(pellet), size: settings.pelletSize, team: null };
}

function cameraFor({ settings }: State, player: Player | undefined, cells: CellView[], aspect?: number): Camera {
  if (player) {
    const last = { x: player.lastX, y: player.lastY, size: player.lastSize };
    return cameraOf(cells.length > 0 ? cells : [last], settings, aspect);
  }
  return cameraAt({ x: settings.boardSize / 2, y: settings.boardSize / 2 }, settings.boardSize, settings, aspect);
}

function viewCell(state: State, cell: number): CellView {
  const { id, x, y, size } = state.bodies;
  const { id: owner, team, name } = state.findOwner(cell);
  return { id: id[cell], x: x[cell], y: y[cell], size: size[cell], owner, team, name };
}
