import { Box, clamp, type Disc, type Point, radiusOf } from "../math/geometry.js";
import { DEFAULT_SETTINGS, type Settings } from "../settings/settings.js";

/** The rectangle of the board that someone sees: its centre and its sides, in board units. */
export interface Camera extends Point {
  readonly width: number;
  readonly height: number;
}

/** A screen's size in square pixels. */
export interface Screen {
  readonly width: number;
  readonly height: number;
}

/** How many board units the screen's shorter side shows to a player of this total size. */
export function measureSpan(size: number, settings: Settings = DEFAULT_SETTINGS): number {
  const radius = radiusOf(size);
  const small = radiusOf(settings.zoomSmallSize);
  const growth = clamp((radius - small) / (radiusOf(settings.zoomLargeSize) - small), 0, 1);
  return (2 * radius) / (settings.zoomSmallShare + growth * (settings.zoomLargeShare - settings.zoomSmallShare));
}

/** A camera whose shorter side is `span`. `aspect` is width over height, capped by the setting `maxAspect`. */
export function cameraAt(centre: Point, span: number, settings: Settings, aspect: number = settings.maxAspect): Camera {
  const capped = Number.isNaN(aspect) ? settings.maxAspect : clamp(aspect, 1 / settings.maxAspect, settings.maxAspect);
  return { x: centre.x, y: centre.y, width: span * Math.max(capped, 1), height: span / Math.min(capped, 1) };
}

/** The camera of a player with these cells, of which there is at least one. It is the widest allowed unless `aspect` is given. */
export function cameraOf(cells: readonly Disc[], settings: Settings = DEFAULT_SETTINGS, aspect?: number): Camera {
  if (cells.length === 0) throw new RangeError("a camera needs at least one cell to look at");
  const box = new Box();
  let total = 0;
  for (const { x, y, size } of cells) {
    box.add(x, y, radiusOf(size));
    total += size;
  }
  return cameraAt(box, measureSpan(total, settings), settings, aspect);
}

/** Pixels per board unit. The camera fills the screen, so a screen of another shape is cropped and never sees further. */
export function scaleOf(camera: Camera, screen: Screen): number {
  return Math.max(screen.width / camera.width, screen.height / camera.height);
}

/** Where a point of the board is on the screen, in pixels from its top left corner. */
export function toScreen(camera: Camera, screen: Screen, point: Point): Point {
  const scale = scaleOf(camera, screen);
  return { x: screen.width / 2 + (point.x - camera.x) * scale, y: screen.height / 2 + (point.y - camera.y) * scale };
}

/** The `dx` and `dy` of an `Action` for a pointer at this pixel. */
export function pointerOffset(camera: Camera, screen: Screen, pointer: Point): { dx: number; dy: number } {
  const scale = scaleOf(camera, screen);
  return { dx: (pointer.x - screen.width / 2) / scale, dy: (pointer.y - screen.height / 2) / scale };
}
