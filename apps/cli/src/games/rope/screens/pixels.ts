import type { Area, Canvas } from "../../../terminal/canvas.js";
import type { Color } from "../../../terminal/color.js";
import type { Palette, Sprite } from "./sprites.js";

const CLEAR = -1;

/** Square pixels, two to a cell, laid over what a canvas already shows. Without colour they show as silhouettes. */
export class Pixels {
  private readonly colors: Int32Array;

  /** `scale` is the size of a sprite's dot, in pixels. */
  constructor(
    private readonly area: Area,
    private readonly scale: number,
  ) {
    this.colors = new Int32Array(Math.max(0, area.width * area.height * 2)).fill(CLEAR);
  }

  rect(left: number, top: number, width: number, height: number, color: Color): void {
    const [x0, y0] = [Math.round(left), Math.round(top)];
    for (let y = Math.max(0, y0); y < Math.min(y0 + height, this.area.height * 2); y++) {
      for (let x = Math.max(0, x0); x < Math.min(x0 + width, this.area.width); x++) {
        this.colors[y * this.area.width + x] = color;
      }
    }
  }

  /** Draws a sprite with its middle at `x` and its feet just above `ground`. */
  figure(sprite: Sprite, palette: Palette, x: number, ground: number, facesLeft = false): void {
    const { scale } = this;
    const width = sprite[0].length;
    const left = Math.round(x) - Math.floor((width * scale) / 2);
    for (const [row, dots] of sprite.entries()) {
      for (let column = 0; column < width; column++) {
        const dot = dots[facesLeft ? width - 1 - column : column];
        if (dot !== ".")
          this.rect(left + column * scale, ground - (sprite.length - row) * scale, scale, scale, palette[dot]);
      }
    }
  }

  paint(canvas: Canvas): void {
    const { x, y, width, height } = this.area;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const top = this.colors[2 * row * width + column];
        const bottom = this.colors[(2 * row + 1) * width + column];
        if (top === CLEAR && bottom === CLEAR) continue;
        if (top === CLEAR) canvas.put(x + column, y + row, "▄", bottom);
        else if (bottom === CLEAR) canvas.put(x + column, y + row, "▀", top);
        else canvas.put(x + column, y + row, canvas.colors === "none" ? "█" : "▀", top, bottom);
      }
    }
  }
}
