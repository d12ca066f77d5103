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

  /** Sights of one moment that are given the same `shared`, by body, make each cell's view only once. */
  constructor(
    private readonly state: State,
    player: Player | undefined,
    aspect?: number,
    shared?: (CellView | undefined)[],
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
        const cell = shared?.[body] ?? viewCell(state, body);
        if (shared) shared[body] = cell;
        cells.push(cell);
      }
    }
  }

  /** Found anew at each reading, which must come before the world changes. */
  get food(): FoodView[] {
    const { pellets, settings, scratch: found } = this.state;
    const size = settings.pelletSize;
    const food: FoodView[] = [];
    pellets.search(this.frame(radiusOf(size)), found);
    for (let index = 0; index < found.length; index++) {
      const pellet = found.items[index];
      food.push({ id: pellets.id[pellet], x: pellets.x(pellet), y: pellets.y(pellet), size, team: null });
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
