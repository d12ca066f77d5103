import { Box, type Point, vectorLength } from "../math/geometry.js";
import type { IntList } from "../math/int-list.js";
import type { Settings } from "../settings/settings.js";
import type { Bodies } from "./bodies.js";
import { CELL } from "./kinds.js";
import type { Player } from "./players.js";
import type { State } from "./state.js";

/** Steps by which any number of points cover a square evenly: 1 / p and 1 / p², where p is the plastic number. */
const EVEN_STEP_X = 0.7548776662466927;
const EVEN_STEP_Y = 0.5698402909980532;

/** Teams stand evenly spaced round a square inside the edges. In free-for-all, which has no fixed number, they fill it. */
export function findSpawnPoint(team: number, { boardSize, spawnInset, teams, freeForAll }: Settings): Point {
  const inset = boardSize * spawnInset;
  const side = boardSize - 2 * inset;
  const { x, y } = freeForAll
    ? { x: (team * EVEN_STEP_X) % 1, y: (team * EVEN_STEP_Y) % 1 }
    : round((4 * team) / teams);
  return { x: inset + x * side, y: inset + y * side };
}

/** The point that lies so many sides clockwise from the top left corner of the unit square. */
function round(sides: number): Point {
  if (sides < 1) return { x: sides, y: 0 };
  if (sides < 2) return { x: 1, y: sides - 1 };
  return sides < 3 ? { x: 3 - sides, y: 1 } : { x: 0, y: 4 - sides };
}

/** Gives a player a first cell, at the safest of some random spots by the team's spawn point. */
export function spawn(state: State, player: Player): void {
  const { settings, random, bodies, scratch: opponents } = state;
  const { spawnReach, spawnSight, spawnSpots, boardSize } = settings;
  const home = findSpawnPoint(player.team, settings);
  const left = Math.max(home.x - spawnReach, 0);
  const right = Math.min(home.x + spawnReach, boardSize);
  const top = Math.max(home.y - spawnReach, 0);
  const bottom = Math.min(home.y + spawnReach, boardSize);

  opponents.clear();
  if (spawnSpots > 1) {
    const inSight = new Box(left - spawnSight, top - spawnSight, right + spawnSight, bottom + spawnSight);
    state.grid.search(inSight, opponents);
    keepOpponents(bodies, player.team, opponents);
  }
  let bestX = home.x;
  let bestY = home.y;
  let bestRoom = -Infinity;
  for (let spot = 0; spot < spawnSpots; spot++) {
    const x = random.between(left, right);
    const y = random.between(top, bottom);
    const room = roomAt(state, x, y, opponents, bestRoom);
    if (room <= bestRoom) continue;
    bestX = x;
    bestY = y;
    bestRoom = room;
  }
  state.addCell(player, bestX, bestY, settings.startSize);
}

/** The distance from a point to the nearest opponent's rim. It gives up once that is no more than `toBeat`. */
function roomAt({ bodies, settings }: State, x: number, y: number, opponents: IntList, toBeat: number): number {
  if (toBeat >= settings.spawnSight) return toBeat;
  // Starting from the setting instead would make V8 box this number anew for each opponent.
  let room = Infinity;
  for (let index = 0; index < opponents.length && room > toBeat; index++) {
    const cell = opponents.items[index];
    room = Math.min(room, vectorLength(bodies.x[cell] - x, bodies.y[cell] - y) - bodies.radius[cell]);
  }
  return Math.min(room, settings.spawnSight);
}

function keepOpponents(bodies: Bodies, team: number, found: IntList): void {
  let kept = 0;
  for (let index = 0; index < found.length; index++) {
    const body = found.items[index];
    if (bodies.kind[body] === CELL && bodies.team[body] !== team) found.items[kept++] = body;
  }
  found.length = kept;
}
