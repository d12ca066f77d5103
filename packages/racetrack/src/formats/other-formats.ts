import { CELL_CHARACTERS, Cell, MAX_CARS } from "../rules/track.js";

/** How often each character stands in a grid. */
export type Tally = Map<string, number>;

/** A character that stands in a grid this often is no car's letter that was repeated by mistake. */
const LEAST_TERRAIN = 3;

/** The cells of a track with no legend. */
export const PLAIN_CELLS = CELL_CHARACTERS.slice(0, Cell.Goal);

const listCars = (tally: Tally): [string, number][] => [...tally].filter(([id]) => !PLAIN_CELLS.includes(id));

/** How many characters are neither wall, road nor finish. */
export function countCars(tally: Tally): number {
  return listCars(tally).reduce((sum, [, count]) => sum + count, 0);
}

/**
 * The character that another game's map is mostly drawn with, if this is one. It shows as a "car" that outnumbers the
 * walls or the road, whose place it has taken; or as repeated pieces, in a map that has nothing like a finish line.
 */
export function findForeignTerrain(tally: Tally): string | undefined {
  const [commonest, count] = listCars(tally).reduce((most, next) => (next[1] > most[1] ? next : most), ["", 0]);
  const [road, walls, ...arrows] = [...PLAIN_CELLS].map((character) => tally.get(character) ?? 0);
  const isCrowd = countCars(tally) > MAX_CARS;
  const isForeign = arrows.some((cells) => cells > 0)
    ? (count > LEAST_TERRAIN && count > road) || (count > MAX_CARS && count > walls)
    : count >= LEAST_TERRAIN && (count > Math.min(road, walls) || isCrowd);
  return isForeign ? commonest : undefined;
}
