import { type Action, type Camera, type Point, pointerOffset, type Screen, type View } from "@arcade/agar-engine";
import { el, isTyping } from "../../common/dom.js";
import { MoveButton } from "./move-button.js";
import "./controls.css";

type Move = "split" | "throw";

/** By the key's letter, and failing that by its place, for keyboards without Latin letters. */
const MOVES = new Map<string, Move>([
  [" ", "split"],
  ["w", "throw"],
  ["KeyW", "throw"],
]);
const ARROWS = new Map<string, Point>([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
/** By `MouseEvent.button`. */
const CLICKS = new Map<number, Move>([
  [0, "split"],
  [2, "throw"],
]);
/** A drag of this many pixels aims at the screen's edge. */
const STICK_REACH = 56;

/** Whether a key belongs to the browser, or to a field or a button that has the focus. */
export function isTaken(event: KeyboardEvent): boolean {
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  return event.ctrlKey || event.metaKey || event.altKey || pressesButton || isTyping(event);
}

/** Turns the mouse, the keys and fingers into actions. Whichever was used last steers. */
export class Controls {
  readonly stick = el("div", { class: "agar-stick" });
  readonly buttons = el("div", { class: "agar-buttons" });
  /** Whether the person has steered yet. */
  used = false;
  /** The mouse's place on the canvas, or null while a finger or the arrows steer. */
  private mouse: Point | null = null;
  /** Where a finger or the arrows steer, each axis from -1 to 1. */
  private heading: Point = { x: 0, y: 0 };
  private drag: (Point & { readonly id: number }) | null = null;
  private readonly held = new Set<string>();
  private readonly throwButton = new MoveButton("Throw", "agar-throw", () => this.want("throw"));
  private readonly splitButton = new MoveButton("Split", "agar-split", () => this.want("split"));
  private wants = { split: false, throw: false };

  constructor(canvas: HTMLCanvasElement, signal: AbortSignal) {
    this.stick.hidden = true;
    this.buttons.append(this.throwButton.element, this.splitButton.element);
    canvas.addEventListener("pointerdown", (event) => this.press(event, canvas));
    canvas.addEventListener("pointermove", (event) => this.point(event));
    canvas.addEventListener("lostpointercapture", ({ pointerId }) => this.lift(pointerId));
    // A second button pressed while one is held makes no pointerdown, but it does make a mousedown.
    canvas.addEventListener("mousedown", ({ button }) => this.want(CLICKS.get(button)));
    addEventListener("keydown", (event) => this.keyDown(event), { signal });
    addEventListener("keyup", ({ key }) => this.held.delete(key) && this.steerByArrows(), { signal });
    addEventListener("blur", () => this.releaseArrows(), { signal });
  }

  /** The action for one frame. A split or a throw is in one action only. */
  take(camera: Camera, screen: Screen): Action {
    const { heading, wants } = this;
    const reach = Math.min(screen.width, screen.height) / 2;
    const pointer = this.mouse ?? { x: screen.width / 2 + heading.x * reach, y: screen.height / 2 + heading.y * reach };
    this.wants = { split: false, throw: false };
    return { ...pointerOffset(camera, screen, pointer), ...wants };
  }

  /** Dims the buttons. A press still goes out, since the server may know of a meal that the view does not. */
  show({ cells, player, settings }: View): void {
    const sizes = cells.filter(({ owner }) => owner === player?.id).map(({ size }) => size);
    const largest = Math.max(0, ...sizes);
    this.throwButton.show(largest, settings.throwSize);
    this.splitButton.show(largest, settings.splitSize, sizes.length < settings.maxCells);
  }

  private want(move: Move | undefined): void {
    if (move) this.wants[move] = true;
  }

  private press(event: PointerEvent, canvas: HTMLCanvasElement): void {
    if (event.pointerType === "mouse") {
      this.point(event);
      return;
    }
    // Or else a tap would go on to act as a mouse's click, and split.
    event.preventDefault();
    if (this.drag) return;
    canvas.setPointerCapture(event.pointerId);
    this.drag = { id: event.pointerId, x: event.offsetX, y: event.offsetY };
    this.stick.style.translate = `${event.offsetX}px ${event.offsetY}px`;
    this.stick.hidden = false;
    this.point(event);
  }

  private point({ pointerType, pointerId, offsetX, offsetY }: PointerEvent): void {
    this.used = true;
    if (pointerType === "mouse") this.mouse = { x: offsetX, y: offsetY };
    if (pointerId !== this.drag?.id) return;
    const [x, y] = [offsetX - this.drag.x, offsetY - this.drag.y];
    const length = Math.max(STICK_REACH, Math.hypot(x, y));
    this.mouse = null;
    this.heading = { x: x / length, y: y / length };
    this.stick.style.setProperty("--knob", `${this.heading.x * STICK_REACH}px ${this.heading.y * STICK_REACH}px`);
  }

  /** The heading stays, so that one thumb can steer and then reach for a button. A tap stops. */
  private lift(pointerId: number): void {
    if (pointerId !== this.drag?.id) return;
    this.drag = null;
    this.stick.hidden = true;
  }

  private keyDown(event: KeyboardEvent): void {
    if (isTaken(event)) return;
    const move = MOVES.get(event.key.toLowerCase()) ?? MOVES.get(event.code);
    if (ARROWS.has(event.key)) {
      this.held.add(event.key);
      this.steerByArrows();
    } else if (!move) return;
    // Holding W feeds; holding Space must not shatter the cell.
    if (move === "throw" || !event.repeat) this.want(move);
    event.preventDefault();
  }

  /** A key that is let go in another window makes no keyup here. */
  private releaseArrows(): void {
    if (this.held.size === 0) return;
    this.held.clear();
    this.steerByArrows();
  }

  private steerByArrows(): void {
    const heading = { x: 0, y: 0 };
    for (const [key, { x, y }] of ARROWS) {
      if (!this.held.has(key)) continue;
      heading.x += x;
      heading.y += y;
    }
    this.used = true;
    this.mouse = null;
    this.heading = heading;
  }
}
