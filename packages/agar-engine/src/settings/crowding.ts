import { type Settings, SettingsError } from "./settings.js";

/** Every tick visits each pair of bodies that overlap, and one core manages about so many in real time. */
const MOST_OVERLAPS = 100_000;
/** The least room for a pellet, in square units. On a denser board cells cover all of it within seconds. */
const ROOM_PER_PELLET = 10;

/** How many bodies of one size may be strewn over an area. Two overlap when their centres are within two radii. */
function countThatFits(size: number, area: number): number {
  return Math.floor(Math.sqrt(2 * MOST_OVERLAPS * Math.max(1, area / (4 * size))));
}

/** Refuses settings that are each in range, but that together would heap things up until a tick takes seconds. */
export function checkCrowding(seats: number, settings: Settings): void {
  const { boardSize, pellets, spikes, spikeSize, startSize, spawnReach, teams, freeForAll } = settings;
  const area = boardSize * boardSize;
  const board = `a board of ${boardSize}`;
  const refuseOver = (most: number, count: number, place: string, what: string, cure: string): void => {
    if (count > most) throw new SettingsError(`${place} has room for ${most} ${what}, not ${count}: raise ${cure}`);
  };
  const players = `players of size ${startSize}`;
  refuseOver(countThatFits(startSize, area), seats, board, players, "boardSize");
  if (!freeForAll) {
    const startArea = teams * 4 * spawnReach * spawnReach;
    refuseOver(countThatFits(startSize, startArea), seats, `a spawnReach of ${spawnReach}`, players, "spawnReach");
  }
  refuseOver(countThatFits(spikeSize, area), spikes, board, `spikes of size ${spikeSize}`, "boardSize");
  refuseOver(Math.floor(area / ROOM_PER_PELLET), pellets, board, "pellets", "boardSize");
}
