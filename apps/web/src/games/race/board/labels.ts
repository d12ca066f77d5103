// Writing on the paper, of one size however near the view is.
import type { Point } from "@arcade/racetrack";
import type { Pen } from "../../../common/surface.js";
import { PAPER } from "./inks.js";

/** The height of the writing, in pixels. */
const TYPE_SIZE = 14;

/** The ways in which a label may lie from what it names, the best first. */
const SIDES = [
  [-1, -1],
  [0, -1],
  [-1, 1],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [1, 0],
] as const;

/** A rectangle round a point. */
export interface Patch extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Label {
  /** What it names. */
  readonly beside: Patch;
  readonly text: string;
  readonly ink: string;
}

/** Patches that only touch do not, however their sides are rounded. */
function overlap(one: Patch, other: Patch): boolean {
  const [across, down] = [one.width + other.width, one.height + other.height];
  return Math.abs(one.x - other.x) < 0.49 * across && Math.abs(one.y - other.y) < 0.49 * down;
}

function isInside(one: Patch, other: Patch): boolean {
  const [across, down] = [other.width - one.width, other.height - one.height];
  return Math.abs(one.x - other.x) <= across / 2 && Math.abs(one.y - other.y) <= down / 2;
}

/** The part of the paper that the pen's canvas shows. */
function findSight(pen: Pen): Patch {
  const { a: scale, e: left, f: top } = pen.getTransform();
  const { width, height } = pen.canvas;
  return { x: (width / 2 - left) / scale, y: (height / 2 - top) / scale, width: width / scale, height: height / scale };
}

/** A place of this size beside a patch that covers nothing which is taken, if there is one; wholly in sight if it can be. */
export function findPlace(
  beside: Patch,
  width: number,
  height: number,
  taken: readonly Patch[],
  sight: Patch,
): Patch | undefined {
  const free = SIDES.map(([across, down]) => ({
    x: beside.x + (across * (width + (down ? 0 : beside.width))) / 2,
    y: beside.y + (down * (height + beside.height)) / 2,
    width,
    height,
  })).filter((place) => !taken.some((patch) => overlap(place, patch)));
  return free.find((place) => isInside(place, sight)) ?? free[0];
}

/** Writes each label where it hides no other, and nothing of `keepClear`. In a crowd, the later ones are left out. */
export function drawLabels(pen: Pen, scale: number, labels: readonly Label[], keepClear: readonly Patch[] = []): void {
  const taken = [...keepClear];
  const sight = findSight(pen);
  pen.save();
  pen.scale(1 / scale, 1 / scale);
  pen.font = `italic 700 ${TYPE_SIZE}px ui-rounded, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 4;
  pen.strokeStyle = PAPER;
  for (const { beside, text, ink } of labels) {
    const place = findPlace(beside, (pen.measureText(text).width + 4) / scale, (TYPE_SIZE + 2) / scale, taken, sight);
    if (!place) continue;
    taken.push(place);
    pen.fillStyle = ink;
    pen.strokeText(text, place.x * scale, place.y * scale);
    pen.fillText(text, place.x * scale, place.y * scale);
  }
  pen.restore();
}
