import { Canvas } from "./canvas.js";
import type { ColorDepth } from "./color.js";
import { type Streams, takeOver } from "./device.js";
import { paint } from "./painter.js";
import type { Key, View, ViewHandle } from "./view.js";

const FRAME_MS = 1000 / 30;

/** A longer wait for a frame means that the process was stopped, and nobody saw that time pass. */
const STOPPED_MS = 500;

/** Below this size no view makes sense. */
const SMALLEST = { width: 40, height: 12 };

export interface TerminalOptions extends Streams {
  colors: ColorDepth;
  /** Ctrl-C, which raw input no longer turns into a signal. */
  interrupt(): void;
  /** Ctrl-Z, likewise. */
  suspend?(): void;
  /** Frames come only from calls of `frame`. */
  manualFrames?: boolean;
}

interface Shown {
  view: View;
  fail(error: unknown): void;
}

/** The full screen: a stack of views, of which the top one gets the keys, the mouse and the frames. */
export class Terminal {
  private readonly stack: Shown[] = [];
  private giveBack: (() => void) | null = null;
  private painted: Canvas | null = null;
  private spare: Canvas | null = null;
  private pendingDraw?: NodeJS.Immediate;
  private frameTimer?: NodeJS.Timeout;
  private lastFrame?: number;

  constructor(private readonly options: TerminalOptions) {
    this.resume();
  }

  private get width(): number {
    return this.options.output.columns || 80;
  }

  private get height(): number {
    return this.options.output.rows || 24;
  }

  /** Shows a view until it calls `finish`. An exception in the view rejects the promise. */
  show<Result = void>(create: (stage: ViewHandle<Result>) => View): Promise<Result> {
    let shown: Shown | undefined;
    let ended = false;
    return new Promise<Result>((resolve, reject) => {
      const end = (settle: () => void): void => {
        if (ended) return;
        ended = true;
        settle();
        if (shown) this.remove(shown);
      };
      const fail = (error: unknown): void => end(() => reject(error));
      const view = create({ finish: (result) => end(() => resolve(result)), fail, redraw: this.redraw });
      if (ended) return view.close?.();
      shown = { view, fail };
      this.stack.push(shown);
      this.viewChanged();
    });
  }

  /** Moves the top view on by one frame, and draws it. */
  frame(elapsedMs: number): void {
    this.guard((view) => view.frame?.(elapsedMs));
    this.draw();
  }

  /** Takes the terminal, and draws all of the screen anew. */
  resume(): void {
    if (this.giveBack) return;
    this.giveBack = takeOver(this.options, {
      key: (key) => this.key(key),
      mouse: (mouse) => this.dispatch((view) => view.mouse?.(mouse)),
      resize: () => this.repaint(),
    });
    this.options.output.on("drain", this.redraw);
    this.painted = null;
    this.viewChanged(this.lastFrame);
  }

  /** Gives the terminal back as it was found. The views stand still until `resume`. */
  pause(): void {
    clearImmediate(this.pendingDraw);
    this.pendingDraw = undefined;
    clearTimeout(this.frameTimer);
    this.options.output.off("drain", this.redraw);
    const giveBack = this.giveBack;
    this.giveBack = null;
    giveBack?.();
  }

  /** Offers text to the clipboard. Not every terminal takes it, and none says so. */
  copy(text: string): void {
    this.options.output.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  /** Gives the terminal back for good, and ends every view. */
  close(): void {
    this.pause();
    for (const { view } of this.stack.splice(0).reverse()) view.close?.();
  }

  private readonly redraw = (): void => {
    if (this.giveBack) this.pendingDraw ??= setImmediate(() => this.draw());
  };

  private repaint(): void {
    this.painted = null;
    this.redraw();
  }

  private remove(shown: Shown): void {
    const at = this.stack.indexOf(shown);
    if (at < 0) return;
    this.stack.splice(at, 1);
    shown.view.close?.();
    this.viewChanged();
  }

  private viewChanged(since = performance.now()): void {
    clearTimeout(this.frameTimer);
    if (this.stack.at(-1)?.view.frame && !this.options.manualFrames && this.giveBack) {
      this.scheduleFrame(since, performance.now() + FRAME_MS);
    }
    this.redraw();
  }

  /** Frames keep to a timetable, so that timers' lateness does not add up; after a stall it starts afresh. */
  private scheduleFrame(last: number, due: number): void {
    this.lastFrame = last;
    this.frameTimer = setTimeout(
      () => {
        const now = performance.now();
        this.scheduleFrame(now, (now - due > FRAME_MS ? now : due) + FRAME_MS);
        this.frame(now - last > STOPPED_MS ? FRAME_MS : now - last);
      },
      Math.max(1, due - performance.now()),
    );
  }

  private key(key: Key): void {
    if (key.name === "ctrl-c") this.options.interrupt();
    else if (key.name === "ctrl-z") this.options.suspend?.();
    else if (key.name === "ctrl-l") this.repaint();
    else this.dispatch((view) => view.key?.(key));
  }

  private dispatch(deliver: (view: View) => void): void {
    this.guard(deliver);
    if (!this.stack.at(-1)?.view.frame || this.options.manualFrames) this.redraw();
  }

  private guard(use: (view: View) => void): void {
    const top = this.stack.at(-1);
    try {
      if (top) use(top.view);
    } catch (error) {
      top?.fail(error);
    }
  }

  private draw(): void {
    clearImmediate(this.pendingDraw);
    this.pendingDraw = undefined;
    const { output, colors } = this.options;
    // A terminal that is behind skips frames instead of building up a backlog.
    if (!this.giveBack || this.stack.length === 0 || output.writableNeedDrain) return;
    const fits = (canvas: Canvas | null): canvas is Canvas =>
      canvas?.width === this.width && canvas.height === this.height;
    const canvas = fits(this.spare) ? this.spare : new Canvas(this.width, this.height, colors);
    canvas.clear();
    this.guard(() => this.compose(canvas));
    const changes = paint(fits(this.painted) ? this.painted : null, canvas);
    [this.painted, this.spare] = [canvas, this.painted];
    // The brackets ask the terminal to show the frame all at once.
    if (changes) output.write(`\x1b[?2026h${changes}\x1b[?2026l`);
  }

  private compose(canvas: Canvas): void {
    if (canvas.width < SMALLEST.width || canvas.height < SMALLEST.height) {
      canvas.centered((canvas.height >> 1) - 1, "Enlarge the window");
      canvas.centered(canvas.height >> 1, "to 80 x 24");
      return;
    }
    const base = this.stack.findLastIndex(({ view }) => !view.overlay);
    for (const { view } of this.stack.slice(Math.max(0, base))) view.draw(canvas);
  }
}
