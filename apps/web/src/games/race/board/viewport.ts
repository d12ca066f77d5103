import type { Grid, Point } from "@arcade/racetrack";

/** The largest side of a cell, in CSS pixels. */
const MAX_SCALE = 72;
/** Cells of paper that are shown round a track. */
const MARGIN = 1;

/** A rectangle, in cells. */
export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What lies in the middle of a view, and how many CSS pixels a cell takes. */
export interface Shot extends Point {
  readonly scale: number;
}

/** The part of the paper that a canvas shows. A cell's whole coordinates are its middle, where two rules cross. */
export class Viewport implements Shot {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;

  constructor(public grid: Pick<Grid, "width" | "height">) {}

  get bounds(): Bounds {
    const [from, to] = [this.toPaper({ x: 0, y: 0 }), this.toPaper({ x: this.width, y: this.height })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  }

  /** The shot that holds the whole track. */
  get whole(): Shot {
    const { width, height } = this.grid;
    const scale = Math.min(MAX_SCALE, this.width / (width + 2 * MARGIN), this.height / (height + 2 * MARGIN));
    return { x: (width - 1) / 2, y: (height - 1) / 2, scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: (x - this.x) * this.scale + this.width / 2, y: (y - this.y) * this.scale + this.height / 2 };
  }

  /** Not rounded to a cell. */
  toPaper({ x, y }: Point): Point {
    return { x: (x - this.width / 2) / this.scale + this.x, y: (y - this.height / 2) / this.scale + this.y };
  }

  /** Shows a shot, as far as some of the track stays in sight. */
  show({ x, y, scale }: Shot): void {
    this.scale = this.limitScale(scale);
    this.x = clamp(x, 0, this.grid.width - 1);
    this.y = clamp(y, 0, this.grid.height - 1);
  }

  /** Drags the paper by some pixels. */
  panBy({ x, y }: Point): void {
    this.show({ x: this.x - x / this.scale, y: this.y - y / this.scale, scale: this.scale });
  }

  /** What lies under the pixel `at` stays there. */
  zoomBy(factor: number, at: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toPaper(at);
    this.scale = this.limitScale(this.scale * factor);
    const moved = this.toScreen(held);
    this.panBy({ x: at.x - moved.x, y: at.y - moved.y });
  }

  /** The nearest shot that wastes no room on the paper round the track. */
  fill({ x, y, scale }: Shot): Shot {
    const hold = (middle: number, cells: number, pixels: number): number => {
      const slack = Math.max(0, cells / 2 + MARGIN - pixels / 2 / scale);
      return clamp(middle, (cells - 1) / 2 - slack, (cells - 1) / 2 + slack);
    };
    return { x: hold(x, this.grid.width, this.width), y: hold(y, this.grid.height, this.height), scale };
  }

  /** Goes a share of the way to a shot, and the rest once that could not be seen. */
  approach(shot: Shot, share: number): void {
    const scale = this.limitScale(shot.scale);
    const near = Math.hypot(shot.x - this.x, shot.y - this.y) * scale < 0.5 && Math.abs(scale / this.scale - 1) < 1e-3;
    const mix = (from: number, to: number): number => (near ? to : from + (to - from) * share);
    // The span of the view eases, as its middle does, so that what is aimed at stays in sight all the way.
    this.show({ x: mix(this.x, shot.x), y: mix(this.y, shot.y), scale: 1 / mix(1 / this.scale, 1 / scale) });
  }

  private limitScale(scale: number): number {
    return clamp(scale, this.whole.scale * 0.8, MAX_SCALE);
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
