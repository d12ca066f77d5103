/** A square board cut into square tiles, which are numbered row by row. */
export class Tiling {
  /** Tiles along one side. */
  readonly side: number;
  readonly count: number;
  /** The length of one tile's side. */
  readonly width: number;
  private readonly tilesPerUnit: number;

  /** Makes about `wanted` tiles, but none narrower than `narrowest`. */
  constructor(boardSize: number, wanted: number, narrowest: number) {
    this.side = Math.max(1, Math.min(Math.sqrt(wanted), boardSize / narrowest)) | 0;
    this.count = this.side * this.side;
    this.width = boardSize / this.side;
    this.tilesPerUnit = this.side / boardSize;
  }

  /** The column of an x, or the row of a y. Off the board it is the nearest one. */
  lineOf(position: number): number {
    const line = position * this.tilesPerUnit;
    if (line <= 0) return 0;
    return line >= this.side ? this.side - 1 : line | 0;
  }

  tileOf(x: number, y: number): number {
    return this.lineOf(y) * this.side + this.lineOf(x);
  }
}
