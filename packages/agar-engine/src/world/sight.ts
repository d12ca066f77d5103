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
    const { items, length } = found;
    for (let index = 0; index < length; index++) {
      const body = items[index];
      const known = cache?.cells[body];
      if (known) {
        if (known.owner !== player?.id) cells.push(known);
      } else if (kind[body] === SPIKE) {
        spikes.push({ id: id[body], x: x[body], y: y[body], size: size[body] });
      } else if (kind[body] !== CELL) {
        thrown.push({ id: id[body], x: x[body], y: y[body], size: size[body], team: team[body] });
      } else if (owner[body] !== player?.slot) {
        const cell = viewCell(state, body);
        if (cache) cache.cells[body] = cell;
        cells.push(cell);
      }
    }
  }

  /** Found anew at each reading, which must come before the world changes. */
  get food(): FoodView[] {
    const { state, cache, thrown } = this;
    state.pellets.search(this.frame(radiusOf(state.settings.pelletSize)), state.scratch);
    const { items, length } = state.scratch;
    const { id } = state.pellets;
    const food = new Array<FoodView>(length + thrown.length);
    for (let index = 0; index < length; index++) {
      const pellet = items[index];
      const known = cache?.pellets[pellet];
      const isKnown = known !== undefined && known.id === id[pellet];
      food[index] = isKnown ? known : viewPellet(state, pellet);
      if (cache && !isKnown) cache.pellets[pellet] = food[index];
    }
    for (let index = 0; index < thrown.length; index++) food[length + index] = thrown[index];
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
  cells: (CellView | undefined)[] = [];
  readonly pellets: (FoodView | undefined)[];

  constructor(private readonly state: State) {
    this.pellets = new Array(state.pellets.id.length);
  }

  /** Says that the bodies have changed. */
  forgetCells(): void {
    this.cells = new Array(this.state.bodies.count);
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
