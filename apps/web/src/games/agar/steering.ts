import { type Action, type Camera, type Point, pointerOffset, type Screen } from "@arcade/agar-engine";
import { signal } from "@preact/signals";

export type Move = "split" | "throw";

/** By the key's letter, and failing that by its place, for keyboards without Latin letters. */
const MOVES = new Map<string, Move>([
  [" ", "split"],
  ["w", "throw"],
  ["KeyW", "throw"],
]);
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
/** A drag of this many pixels aims at the screen's edge. */
export const STICK_REACH = 56;

/** Turns the mouse, the keys and fingers into actions. Whichever was used last steers. */
export class Steering {
  /** Where the finger that steers came down, and where it aims. */
  readonly stick = signal<(Point & { readonly id: number; readonly heading: Point }) | null>(null);
  /** Whether the person has steered yet. */
  used = false;
  /** The mouse's place on the board, or null while a finger or the arrows steer. */
  private mouse: Point | null = null;
  /** Where a finger or the arrows steer, each axis from -1 to 1. */
  private heading: Point = { x: 0, y: 0 };
  private readonly held = new Set<string>();
  private wants = { split: false, throw: false };

  /** The action for one frame. A split or a throw is in one action only. */
  take(camera: Camera, screen: Screen): Action {
    const { heading, wants } = this;
    const reach = Math.min(screen.width, screen.height) / 2;
    const pointer = this.mouse ?? { x: screen.width / 2 + heading.x * reach, y: screen.height / 2 + heading.y * reach };
    this.wants = { split: false, throw: false };
    return { ...pointerOffset(camera, screen, pointer), ...wants };
  }

  want(move: Move): void {
    this.wants[move] = true;
  }

  press(event: PointerEvent): void {
    if (event.pointerType !== "mouse") {
      // Or else a tap would go on to act as a mouse's click, and split.
      event.preventDefault();
      this.stick.value ??= { id: event.pointerId, x: event.offsetX, y: event.offsetY, heading: this.heading };
    }
    this.point(event);
  }

  point({ pointerType, pointerId, offsetX, offsetY }: PointerEvent): void {
    const stick = this.stick.value;
    this.used = true;
    if (pointerType === "mouse") this.mouse = { x: offsetX, y: offsetY };
    if (pointerId !== stick?.id) return;
    const [x, y] = [offsetX - stick.x, offsetY - stick.y];
    const length = Math.max(STICK_REACH, Math.hypot(x, y));
    this.head({ x: x / length, y: y / length });
    this.stick.value = { ...stick, heading: this.heading };
  }

  /** The heading stays, so that one thumb can steer and then reach for a button. A tap stops. */
  lift({ pointerId }: PointerEvent): void {
    if (pointerId === this.stick.value?.id) this.stick.value = null;
  }

  /** Returns whether the key is one of the game's. */
  pressKey({ key, code, repeat }: KeyboardEvent): boolean {
    const move = MOVES.get(key.toLowerCase()) ?? MOVES.get(code);
    // Holding W feeds; holding Space must not shatter the cell.
    if (move && (move === "throw" || !repeat)) this.want(move);
    if (!ARROWS.includes(key)) return move !== undefined;
    this.held.add(key);
    this.headByArrows();
    return true;
  }

  releaseKeys(keys: readonly string[] = ARROWS): void {
    if (keys.filter((key) => this.held.delete(key)).length > 0) this.headByArrows();
  }

  private headByArrows(): void {
    const [left, right, up, down] = ARROWS.map((key) => Number(this.held.has(key)));
    this.head({ x: right - left, y: down - up });
  }

  private head(heading: Point): void {
    this.used = true;
    this.mouse = null;
    this.heading = heading;
  }
}
