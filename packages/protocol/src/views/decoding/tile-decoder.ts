import type { FoodView, Settings } from "@arcade/agar-engine";
import { END, PELLET_STEPS, TileGrid, TileWindow } from "../format/format.js";
import { type Reader, ViewError } from "../format/reader.js";

/** The most pellets that a picture may hold. */
const MOST_PELLETS = 2 ** 20;

/** The pellets that a client holds, by tile. */
export class TileDecoder {
  private readonly grid: TileGrid;
  private readonly pelletSize: number;
  private readonly window = new TileWindow();
  /** Only tiles that hold a pellet, so that a wide window costs nothing by itself. */
  private readonly tiles = new Map<number, readonly FoodView[]>();

  constructor({ boardSize, pelletSize }: Settings, side: number) {
    this.grid = new TileGrid(boardSize, side);
    this.pelletSize = pelletSize;
  }

  readWindow(input: Reader): void {
    const { side } = this.grid;
    const window = this.window;
    window.column = input.upTo(side, "the window's column");
    window.row = input.upTo(side, "the window's row");
    window.columns = input.upTo(side - window.column, "the window's width");
    window.rows = input.upTo(side - window.row, "the window's height");
    for (const tile of this.tiles.keys()) {
      if (window.indexOf(tile % side, Math.floor(tile / side)) < 0) this.tiles.delete(tile);
    }
  }

  /** Applies a frame's tiles, and returns every pellet that is held. */
  readTiles(input: Reader): FoodView[] {
    const { column, row, columns, rows } = this.window;
    let index = -1;
    for (let head = input.uint(); head !== END; head = input.uint()) {
      index += Math.floor(head / 2);
      if (head < 2 || index >= columns * rows) throw new ViewError("a tile is outside the window");
      const tile = (row + Math.floor(index / columns)) * this.grid.side + column + (index % columns);
      const pellets = head % 2 === 1 ? this.readKept(input, tile) : [];
      this.readNew(input, tile, pellets);
      if (pellets.length > 0) this.tiles.set(tile, pellets);
      else this.tiles.delete(tile);
    }
    const all: FoodView[] = [];
    for (const pellets of this.tiles.values()) for (const pellet of pellets) all.push(pellet);
    if (all.length > MOST_PELLETS) throw new ViewError(`it holds more than ${MOST_PELLETS} pellets`);
    return all;
  }

  private readKept(input: Reader, tile: number): FoodView[] {
    const held = this.tiles.get(tile) ?? [];
    const eaten = new Set<number>();
    for (let place = input.uint(); place !== END; place = input.uint()) {
      if (place > held.length) throw new ViewError("it removes a pellet that was never sent");
      eaten.add(place - 1);
    }
    return held.filter((_: FoodView, index: number) => !eaten.has(index));
  }

  private readNew(input: Reader, tile: number, pellets: FoodView[]): void {
    const grid = this.grid;
    for (let count = input.uint(), id = 0; count > 0; count--) {
      id += input.uint();
      const place = input.uint();
      const x = (grid.left(tile) + (place % grid.places)) / PELLET_STEPS;
      const y = (grid.top(tile) + Math.floor(place / grid.places)) / PELLET_STEPS;
      pellets.push({ id, x, y, size: this.pelletSize, team: null });
    }
  }
}
