// The numbers of the wire format, which docs/reference/protocol-views.md describes. None of them may change.

/** The first byte of a view. Other values are kept for other binary messages. */
export const VIEW = 1;

/** The second byte's bits: the optional sections that the frame holds, in this order. */
export const START = 1;
export const ZOOM = 2;
export const FOLLOW = 4;
export const SCORES = 8;
export const WINDOW = 16;
/** Only for a client who has asked for it. It follows the bodies, at the frame's end. */
export const STORY = 32;
export const ALL_SECTIONS = START | ZOOM | FOLLOW | SCORES | WINDOW | STORY;

/** The bits of a story section's first number: the parts that it holds, in this order. */
export const STORY_PARTS = {
  afresh: 1,
  kills: 2,
  lead: 4,
  history: 8,
  teammates: 16,
  merges: 32,
  death: 64,
  figures: 128,
} as const;

/** Closes the list of bodies' changes, and that of tiles. */
export const END = 0;
/** What happens to a body. `MOVED` and `RESIZED` add up. */
export const MOVED = 1;
export const RESIZED = 2;
export const GONE = 4;
export const NEW_CELL = 5;
export const NEW_SPIKE = 6;
export const NEW_FOOD = 7;
export const BODY_CHANGES = 8;

/** Whom the camera follows. */
export const NOBODY = 0;
export const SELF = 1;
export const WATCHED = 2;

/** How a match stands. A winning team's number is added to `WON`. */
export const PLAYING = 0;
export const DRAWN = 1;
export const WON = 2;

/** Steps per board unit. One step is under half a pixel for the smallest cell on a screen 1,080 pixels high. */
export const PLACE_STEPS = 32;
/** Steps per board unit for pellets, which never move and so cannot be seen to jitter. */
export const PELLET_STEPS = 8;
/** Steps per unit of size. A standard pellet's gain then fits one byte. */
export const SIZE_STEPS = 16;

/** The longest name, in bytes of UTF-8. */
export const NAME_BYTES = 4096;

/** Sizes stop here, in steps, so that every difference of two is exact in a double. */
const LARGEST_SIZE = 2 ** 51;

/** Rounds without `Math.round`, whose branch a processor guesses wrong half the time. */
export function placeSteps(units: number): number {
  return Math.floor(units * PLACE_STEPS + 0.5);
}

/** Only nothing rounds to nothing. */
export function sizeSteps(size: number): number {
  return size > 0 ? Math.min(Math.max(1, Math.floor(size * SIZE_STEPS + 0.5)), LARGEST_SIZE) : 0;
}

/** The square tiles that a board's pellets are sent by, numbered row by row. */
export class TileGrid {
  /** How many pellet steps there are along a tile, both of its ends included. */
  readonly places: number;
  private readonly width: number;

  constructor(
    boardSize: number,
    readonly side: number,
  ) {
    this.width = (boardSize * PELLET_STEPS) / side;
    this.places = Math.ceil(this.width) + 2;
  }

  /** The tile's left edge, in pellet steps. */
  left(tile: number): number {
    return Math.floor((tile % this.side) * this.width);
  }

  /** The tile's top edge, in pellet steps. */
  top(tile: number): number {
    return Math.floor(Math.floor(tile / this.side) * this.width);
  }
}

/** The rectangle of tiles that a client holds. */
export class TileWindow {
  column = 0;
  row = 0;
  columns = 0;
  rows = 0;

  /** A tile's place in the window, row by row, or -1 if it is outside. */
  indexOf(column: number, row: number): number {
    const across = column - this.column;
    const down = row - this.row;
    return across >= 0 && across < this.columns && down >= 0 && down < this.rows ? down * this.columns + across : -1;
  }
}
