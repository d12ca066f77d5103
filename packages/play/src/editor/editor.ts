import type { Point, Track } from "@arcade/racetrack";
import { type Edit, isSameCell, layFinish, paint, placeCar } from "./tools.js";

export type Tool = "road" | "wall" | "finish" | "car";

/** How many cells across the brush may be. */
export const BRUSH_SIZES: readonly number[] = [1, 3, 5, 7, 11, 21, 41];

/** The oldest steps are forgotten past either: 64 steps remain on the largest track. */
const MAX_HISTORY = { steps: 1000, bytes: 32_000_000 };

/** A track that is being drawn. Each edit makes a new `track`, and each gesture is one step to undo. */
export class Editor {
  tool: Tool = "road";
  brush = 5;
  /** Why the last gesture did nothing, or "". */
  refusal = "";
  /** The gesture that is under way: the track before it, and the cells that it has been at. */
  gesture: { readonly before: Track; readonly path: Point[] } | null = null;
  private readonly past: Track[] = [];
  private readonly future: Track[] = [];

  constructor(public track: Track) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Begins a gesture. The cell may lie off the sheet. */
  press(cell: Point): void {
    this.release();
    this.gesture = { before: this.track, path: [cell] };
    this.drag(cell);
  }

  drag(cell: Point): void {
    const { gesture, tool } = this;
    if (!gesture) return;
    const { before, path } = gesture;
    const [from, last] = [path[0], path[path.length - 1]];
    if (!isSameCell(last, cell)) path.push(cell);
    let edit: Edit;
    if (tool === "finish") edit = layFinish(before, from, cell);
    else if (tool === "car") edit = placeCar(before, from, cell, path.length === 1);
    else edit = paint(this.track, last, cell, this.brush, tool);
    [this.track, this.refusal] = typeof edit === "string" ? [before, edit] : [edit, ""];
  }

  release(): void {
    if (this.gesture && this.gesture.before !== this.track) this.remember(this.gesture.before);
    this.gesture = null;
  }

  /** Takes back the gesture that is under way, as when it turns out to be half of a pinch. */
  cancel(): void {
    this.track = this.gesture?.before ?? this.track;
    this.gesture = null;
    this.refusal = "";
  }

  /** Starts anew, as a step that can be undone. */
  replace(track: Track): void {
    this.release();
    this.remember(this.track);
    this.track = track;
    this.refusal = "";
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Track[], to: Track[]): void {
    this.release();
    this.refusal = "";
    const track = from.pop();
    if (!track) return;
    to.push(this.track);
    this.track = track;
  }

  private remember(track: Track): void {
    this.future.length = 0;
    this.past.push(track);
    let bytes = 0;
    const tooOld = this.past.findLastIndex(({ cells }) => {
      bytes += cells.length;
      return bytes > MAX_HISTORY.bytes;
    });
    this.past.splice(0, Math.max(tooOld + 1, this.past.length - MAX_HISTORY.steps));
  }
}
