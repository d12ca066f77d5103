import type { Coat } from "@arcade/play/agar";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { type Color, mix, THEME } from "../../../terminal/color.js";

/** What a pixel is, for a screen without colour. Of two in one character, the later in this list shows. */
export const TEXTURE = {
  blank: 0,
  dot: 1,
  outside: 2,
  edge: 3,
  drip: 4,
  food: 5,
  spike: 6,
  friend: 7,
  foe: 8,
  own: 9,
} as const;
export type Texture = (typeof TEXTURE)[keyof typeof TEXTURE];
const TEXTURE_CHARS = " ·/#:ox░▒█";

/** Something round, in pixels. */
export interface Blob {
  x: number;
  y: number;
  radius: number;
  coat: Coat;
  texture: Texture;
  /** The number of points on its outline, for a spike. */
  teeth?: number;
}

/** How far a spike's points stand out of its radius, and its notches go in, as a share of it. */
const TOOTH_SHARE = 0.2;
const LEAST_TOOTH = 1.7;

/** A cell's rim as a share of its radius. */
const RIM_SHARE = 0.11;

/** Unblended, a disc of these radii, such as a new cell in 80 x 24, fills the corners of 4 x 4 pixels and is square. */
const SQUARE_RADII = { from: 2.1, to: 2.55 };

/** A picture in square pixels, two to a character, one above the other. */
export class Pixels {
  private readonly colors: Int32Array;
  private readonly textures: Uint8Array;

  constructor(
    readonly width: number,
    readonly height: number,
    /** Blends outlines into what lies behind. That takes true colour: among 256 the blends turn muddy. */
    private readonly smooth: boolean,
  ) {
    this.colors = new Int32Array(width * height);
    this.textures = new Uint8Array(width * height);
  }

  /** Fills a rectangle of whole pixels, as far as it is in the picture. */
  rectangle(x: number, y: number, width: number, height: number, color: Color, texture: Texture): void {
    const left = Math.max(0, x);
    const right = Math.min(this.width, x + width);
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height); row++) {
      for (let at = row * this.width + left; at < row * this.width + right; at++) {
        this.colors[at] = color;
        this.textures[at] = texture;
      }
    }
  }

  blob({ x, y, radius: exact, coat, texture, teeth }: Blob): void {
    const radius = !this.smooth && exact < SQUARE_RADII.to ? Math.min(exact, SQUARE_RADII.from) : exact;
    const tooth = teeth ? Math.max(LEAST_TOOTH, radius * TOOTH_SHARE) : 0;
    const reach = radius + tooth + 1;
    const rim = teeth ? tooth * 0.9 : Math.max(this.smooth ? 0.7 : 1, radius * RIM_SHARE);
    for (let row = Math.max(0, Math.floor(y - reach)); row < Math.min(this.height, y + reach); row++) {
      for (let column = Math.max(0, Math.floor(x - reach)); column < Math.min(this.width, x + reach); column++) {
        const dx = column + 0.5 - x;
        const dy = row + 0.5 - y;
        const outline = teeth ? radius + tooth * zigzag(Math.atan2(dy, dx), teeth) : radius;
        const depth = outline - Math.sqrt(dx * dx + dy * dy);
        if (depth <= -0.5) continue;
        const at = row * this.width + column;
        if (depth >= 0) this.textures[at] = texture;
        this.colors[at] = this.blend(this.colors[at], this.blend(coat.rim, coat.body, depth - rim), depth);
      }
    }
  }

  /** Draws the picture into an area as wide and half as high. */
  copyTo(canvas: Canvas, area: Area): void {
    for (let row = 0; row < area.height; row++) {
      for (let column = 0; column < area.width; column++) {
        const top = 2 * row * this.width + column;
        const bottom = top + this.width;
        if (canvas.colors === "none") {
          canvas.put(area.x + column, area.y + row, plainChar(this.textures[top], this.textures[bottom]));
        } else if (this.colors[top] === this.colors[bottom]) {
          canvas.put(area.x + column, area.y + row, " ", THEME.text, this.colors[top]);
        } else {
          canvas.put(area.x + column, area.y + row, "▀", this.colors[top], this.colors[bottom]);
        }
      }
    }
  }

  /** The colour of a pixel whose middle is `depth` pixels inside the border of two colours. */
  private blend(outer: Color, inner: Color, depth: number): Color {
    if (!this.smooth || Math.abs(depth) >= 0.5) return depth >= 0 ? inner : outer;
    return mix(outer, inner, depth + 0.5);
  }
}

/** Runs from 1 down to -1 and back, `teeth` times in a full turn. */
function zigzag(angle: number, teeth: number): number {
  const turns = (angle / (2 * Math.PI)) * teeth;
  return 4 * Math.abs(turns - Math.floor(turns) - 0.5) - 1;
}

function plainChar(top: number, bottom: number): string {
  const shown = Math.max(top, bottom);
  if (shown === TEXTURE.own && top !== bottom) return top === shown ? "▀" : "▄";
  return TEXTURE_CHARS[shown];
}
