import type { Canvas } from "./canvas.js";

export interface Key {
  /** The character typed ("a", "A", "7", "+"), or "space", "enter", "escape", "tab", "shift-tab", "up", "ctrl-u", "alt-b", ... */
  name: string;
  /** What the key adds to a text, if anything. */
  text: string;
}

export interface Mouse {
  /** "move" is reported with and without a button held. */
  action: "down" | "up" | "move" | "wheel-up" | "wheel-down" | "wheel-left" | "wheel-right";
  button: "left" | "middle" | "right" | "none";
  x: number;
  y: number;
}

/** What fills the screen. It is drawn anew after each key, mouse report, frame and resize. */
export interface View {
  /** Draws on top of the view below, which stands still meanwhile. */
  overlay?: boolean;
  draw(canvas: Canvas): void;
  key?(key: Key): void;
  mouse?(mouse: Mouse): void;
  /** Where present, called 30 times a second; the view is then drawn only after frames. */
  frame?(elapsedMs: number): void;
  /** Called once when the view ends, however it ends. */
  close?(): void;
}

/** A view's handle on the terminal that shows it. */
export interface ViewHandle<Result> {
  finish(result: Result): void;
  fail(error: unknown): void;
  /** Asks for a draw after something changed by itself, such as a promise settling. */
  redraw(): void;
}
