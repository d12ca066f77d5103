import { type Point, SAME_POINT, vectorLength } from "../math/geometry.js";
import { CELL, FOOD } from "../state/kinds.js";
import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";

/** Carries out what the players asked for since the last tick: aim, then split, then throw. */
export function obey(state: State): void {
  for (const player of state.players.slots) {
    if (!player) continue;
    if (player.pointing && player.cells.length > 0) followPointer(state, player);
    if (!player.wantsSplit && !player.wantsThrow) continue;
    if (player.wantsSplit) split(state, player);
    if (player.wantsThrow) throwFood(state, player);
    player.wantsSplit = player.wantsThrow = false;
  }
}

function followPointer({ bodies, box, players }: State, player: Player): void {
  box.clear();
  for (const cell of player.cells) box.add(bodies.x[cell], bodies.y[cell], bodies.radius[cell]);
  players.aimX[player.slot] = box.x + player.pointerX;
  players.aimY[player.slot] = box.y + player.pointerY;
}

function split(state: State, player: Player): void {
  const { bodies, settings } = state;
  if (player.cells.length === settings.maxCells) return;
  const splitting = player.cells
    .filter((cell: number) => bodies.size[cell] >= settings.splitSize)
    .sort((a: number, b: number) => bodies.size[b] - bodies.size[a])
    .slice(0, settings.maxCells - player.cells.length);
  for (const cell of splitting) {
    state.launch(cell, CELL, bodies.size[cell] / 2, "centre", towardAim(state, player, cell), settings.splitSpeed);
  }
  if (splitting.length > 0) state.events.push({ type: "split", player: player.id, cells: splitting.length });
}

function throwFood(state: State, player: Player): void {
  const { bodies, settings } = state;
  let cells = 0;
  for (const cell of player.cells) {
    if (bodies.size[cell] < settings.throwSize) continue;
    const size = bodies.size[cell] * settings.throwShare;
    state.launch(cell, FOOD, size, "rim", towardAim(state, player, cell), settings.throwSpeed);
    cells++;
  }
  if (cells > 0) state.events.push({ type: "throw", player: player.id, cells });
}

function towardAim({ bodies, random, players }: State, player: Player, cell: number): Point {
  const dx = players.aimX[player.slot] - bodies.x[cell];
  const dy = players.aimY[player.slot] - bodies.y[cell];
  const distance = vectorLength(dx, dy);
  return distance < SAME_POINT ? random.direction() : { x: dx / distance, y: dy / distance };
}
