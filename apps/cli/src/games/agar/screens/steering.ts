import { type Action, type Camera, type Point, pointerOffset, type Screen } from "@arcade/agar-engine";
import type { Key, Mouse } from "../../../terminal/view.js";

const STILL: Point = { x: 0, y: 0 };

const COMPASS: readonly (readonly [x: number, y: number, ...keys: string[]])[] = [
  [0, -1, "up", "w", "8"],
  [0, 1, "down", "s", "2"],
  [-1, 0, "left", "a", "4"],
  [1, 0, "right", "d", "6"],
  [-1, -1, "home", "7"],
  [1, -1, "pageup", "9"],
  [-1, 1, "end", "1"],
  [1, 1, "pagedown", "3"],
  [0, 0, "x", "5", "clear"],
];
const HEADINGS = new Map(COMPASS.flatMap(([x, y, ...keys]) => keys.map((key): [string, Point] => [key, { x, y }])));

/** Two keys at right angles within this time count as pressed together, in ms. */
const CHORD_MS = 110;

/** A terminal repeats only the last of two held keys, after a delay of up to this, in ms. */
const REPEAT_MS = 700;

const isStraight = ({ x, y }: Point): boolean => Math.abs(x) + Math.abs(y) === 1;

/**
 * Turns the mouse and the keys into actions; whichever was used last steers. A terminal does not say when a key is
 * let go, so a key sets a heading, which holds until the next.
 */
export class Steering {
  /** Whether the person has steered yet. */
  used = false;
  /** The heading from the keys, each axis -1, 0 or 1; null while the mouse steers. */
  heading: Point | null = STILL;
  private pointer = STILL;
  private lastPressed = STILL;
  private sincePressMs = 0;
  private wants = { split: false, throw: false };

  key({ name }: Key): void {
    const key = name.toLowerCase();
    const pressed = HEADINGS.get(key);
    if (pressed) this.turn(pressed);
    else if (key === "space") this.wants.split = true;
    else if (key === "e" || key === "0") this.wants.throw = true;
  }

  mouse({ action, button, x, y }: Mouse): void {
    this.used = true;
    this.heading = null;
    this.pointer = { x: x + 0.5, y: 2 * y + 1 };
    if (action === "down" && button === "left") this.wants.split = true;
    if (action === "down" && button === "right") this.wants.throw = true;
  }

  /** The action for one frame. A split or a throw is in one action only. */
  take(camera: Camera, screen: Screen, elapsedMs: number): Action {
    const action = { ...this.offset(camera, screen), ...this.wants };
    this.wants = { split: false, throw: false };
    this.sincePressMs += elapsedMs;
    return action;
  }

  private turn(pressed: Point): void {
    const last = this.lastPressed;
    const atRightAngles = isStraight(pressed) && isStraight(last) && pressed.x * last.x + pressed.y * last.y === 0;
    const repeats = this.heading && pressed.x === last.x && pressed.y === last.y && this.sincePressMs <= REPEAT_MS;
    if (atRightAngles && this.sincePressMs <= CHORD_MS) this.heading = { x: pressed.x + last.x, y: pressed.y + last.y };
    else if (!repeats) this.heading = pressed;
    this.used = true;
    this.lastPressed = pressed;
    this.sincePressMs = 0;
  }

  private offset(camera: Camera, screen: Screen): { dx: number; dy: number } {
    if (this.heading) {
      // Far ahead, so that scattered pieces all go the way of the key.
      return { dx: this.heading.x * camera.height, dy: this.heading.y * camera.height };
    }
    const { x, y } = this.pointer;
    // The true centre lies between characters, so a pointer within one of it means "rest".
    const atCentre = Math.abs(x - screen.width / 2) <= 1 && Math.abs(y - screen.height / 2) <= 2;
    return atCentre ? { dx: 0, dy: 0 } : pointerOffset(camera, screen, this.pointer);
  }
}
