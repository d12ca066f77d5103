import { Box, radiusOf } from "../math/geometry.js";
import { CELL, SPIKE } from "../state/kinds.js";
import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import { type Camera, cameraAt, cameraOf } from "../view/camera.js";
import type { CellView, FoodView, SpikeView, View } from "../view/view.js";

/** The part of a view that shows the board. */
export type Sight = Pick<View, "camera" | "cells" | "spikes" | "food">;

/** What a player's camera shows or, with no player, the whole board. */
export function gatherSight(state: State, player: Player | undefined, aspect: number | undefined): Sight {
  const { bodies, pellets, settings, scratch: found } = state;
  const cells = player ? player.cells.map((cell: number) => cellView(state, cell)) : [];
  const camera = cameraFor(state, player, cells, aspect);
  const left = camera.x - camera.width / 2;
  const right = camera.x + camera.width / 2;
  const top = camera.y - camera.height / 2;
  const bottom = camera.y + camera.height / 2;
  const spikes: SpikeView[] = [];
  const food: FoodView[] = [];

  const rim = radiusOf(settings.pelletSize);
  pellets.search(new Box(left - rim, top - rim, right + rim, bottom + rim), found);
  for (let index = 0; index < found.length; index++) {
    const pellet = found.items[index];
    food.push({
      id: pellets.id[pellet],
      x: pellets.x(pellet),
      y: pellets.y(pellet),
      size: settings.pelletSize,
      team: null,
    });
  }

  state.grid.search(new Box(left, top, right, bottom), found);
  // The grid's order depends on when it was last sorted, and a bot's choices must not.
  for (const body of found.items.subarray(0, found.length).sort()) {
    const { id, kind, x, y, size, team, owner } = bodies;
    if (kind[body] === SPIKE) spikes.push({ id: id[body], x: x[body], y: y[body], size: size[body] });
    else if (kind[body] !== CELL)
      food.push({ id: id[body], x: x[body], y: y[body], size: size[body], team: team[body] });
    else if (owner[body] !== player?.slot) cells.push(cellView(state, body));
  }
  return { camera, cells, spikes, food };
}

function cameraFor({ settings }: State, player: Player | undefined, cells: CellView[], aspect?: number): Camera {
  if (player) {
    const last = { x: player.lastX, y: player.lastY, size: player.lastSize };
    return cameraOf(cells.length > 0 ? cells : [last], settings, aspect);
  }
  return cameraAt({ x: settings.boardSize / 2, y: settings.boardSize / 2 }, settings.boardSize, settings, aspect);
}

function cellView(state: State, cell: number): CellView {
  const { id, x, y, size } = state.bodies;
  const { id: owner, team, name } = state.findOwner(cell);
  return { id: id[cell], x: x[cell], y: y[cell], size: size[cell], owner, team, name };
}
