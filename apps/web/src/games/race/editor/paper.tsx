import type { Remark, Tool } from "@arcade/play/editor";
import type { Point, Track } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useGameKeys } from "../../../common/game-keys.js";
import { circle, type Pen } from "../../../common/surface.js";
import { Board, type BoardProps } from "../board/board.js";
import { drawRoute, drawStarts } from "../board/figures.js";
import { Ground } from "../board/ground.js";
import { HINT_INK, INK, OUTLOOK_INKS } from "../board/inks.js";
import { drawLabels } from "../board/labels.js";
import { clamp, Viewport } from "../board/viewport.js";
import type { Workshop } from "./workshop.js";

/** A press that has moved less, in pixels, is still a tap, however small the cells are. */
const TAP_SLACK = 6;

/** Tracing the walls of a larger sheet takes longer than a frame, so a stroke is only sketched until it ends. */
const MAX_LIVE_CELLS = 50_000;

const SKETCH_INKS: Record<Tool, string> = { road: "#d9d2b8", wall: "#8fbf74", finish: INK, car: "transparent" };

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const ZOOMS: Readonly<Record<string, number>> = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 };

const toCell = ({ x, y }: Point): Point => ({ x: Math.floor(x + 0.5), y: Math.floor(y + 0.5) });

/** Covers what lies off the sheet, where no road can go. */
function drawEdge(pen: Pen, { bounds }: Viewport, { width, height }: Track): void {
  pen.fillStyle = "#2a3046";
  pen.beginPath();
  pen.rect(bounds.left, bounds.top, bounds.right - bounds.left, bounds.bottom - bounds.top);
  pen.rect(-0.5, -0.5, width, height);
  pen.fill("evenodd");
}

function drawSketch(pen: Pen, path: readonly Point[], width: number, ink: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.beginPath();
  for (const { x, y } of path) pen.lineTo(x, y);
  pen.stroke();
}

function drawRing(pen: Pen, scale: number, { x, y }: Point, radius: number, ink: string): void {
  pen.strokeStyle = ink;
  pen.lineWidth = 2 / scale;
  circle(pen, x, y, radius);
  pen.stroke();
}

/** Rings the cell of each remark, beside its number in the list. */
function drawRemarks(pen: Pen, scale: number, remarks: readonly Remark[]): void {
  const radius = Math.max(0.9, 11 / scale);
  const ink = OUTLOOK_INKS.crash;
  const labels = remarks.flatMap(({ cell }, index) =>
    cell ? { beside: { ...cell, width: 2 * radius, height: 2 * radius }, text: String(index + 1), ink } : [],
  );
  for (const { beside } of labels) drawRing(pen, scale, beside, radius, ink);
  drawLabels(pen, scale, labels);
}

/** The sheet that is drawn on, by pointer or by keys. */
export function Paper({ workshop }: { workshop: Workshop }): VNode {
  const { editor, inspector } = workshop;
  void workshop.revision.value;
  const { track } = editor;
  const { width, height, cells } = track;
  const view = useMemo(() => new Viewport({ width, height }), [width, height]);
  const stroke = cells.length > MAX_LIVE_CELLS ? editor.gesture : null;
  const grid = stroke?.before ?? track;
  const ground = useMemo(() => new Ground(grid), [grid.cells]);
  const [cursor, setCursor] = useState<Point | null>(null);
  /** Where the pointer was pressed, until it has left that place. */
  const pressed = useRef<Point | null>(null);
  const boardWidth = useRef(0);

  const onStroke: BoardProps["onStroke"] = (phase, at) => {
    const from = pressed.current;
    if (phase === "move" && from && Math.hypot(at.x - from.x, at.y - from.y) * view.scale < TAP_SLACK) return;
    pressed.current = phase === "start" ? at : null;
    setCursor(phase === "move" ? toCell(at) : null);
    workshop.change(() => {
      if (phase === "start") editor.press(toCell(at));
      else if (phase === "move") editor.drag(toCell(at));
      else if (phase === "end") editor.release();
      else editor.cancel();
    });
  };

  useGameKeys(({ key, shiftKey }) => {
    const from = cursor ?? toCell(view);
    const arrow = ARROWS[key];
    if (arrow) {
      // From afar a step of one cell could not be seen.
      const step = Math.ceil(4 / view.scale);
      const to = { x: clamp(from.x + arrow.x * step, 0, width - 1), y: clamp(from.y + arrow.y * step, 0, height - 1) };
      workshop.change(() => {
        if (!shiftKey) editor.release();
        else if (!editor.gesture) editor.press(from);
        editor.drag(to);
      });
      setCursor(to);
      const { left, top, right, bottom } = view.bounds;
      if (to.x < left || to.x > right || to.y < top || to.y > bottom) view.show({ ...to, scale: view.scale });
      // Space is now for the pen, and not for the button that was pressed last.
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } else if (key === " " || key === "Enter") {
      workshop.change(() => {
        editor.press(from);
        editor.release();
      });
      setCursor(from);
    } else if (key in ZOOMS) view.zoomBy(ZOOMS[key], view.toScreen(from));
    else return false;
    return true;
  });

  useLayoutEffect(() => {
    const lift = (): void => workshop.change(() => editor.release());
    const mounted = new AbortController();
    addEventListener("keyup", ({ key }) => key === "Shift" && lift(), mounted);
    addEventListener("blur", lift, mounted);
    return () => {
      mounted.abort();
      lift();
    };
  }, [workshop]);

  /** A phone that is turned shows the whole sheet again. */
  function refit(): boolean {
    const isTurned = view.width !== boardWidth.current;
    boardWidth.current = view.width;
    if (isTurned) view.show(view.whole);
    return isTurned;
  }

  function draw(pen: Pen, scale: number): void {
    const size = editor.tool === "road" || editor.tool === "wall" ? editor.brush : 1;
    if (stroke) drawSketch(pen, stroke.path, Math.max(size, 2 / scale), SKETCH_INKS[editor.tool]);
    drawEdge(pen, view, track);
    drawRoute(pen, scale, inspector.lap, { ink: HINT_INK, dashed: true });
    drawStarts(pen, scale, track);
    drawRemarks(pen, scale, inspector.remarks);
    if (cursor) drawRing(pen, scale, cursor, Math.max(size / 2, 3 / scale), INK);
  }

  const pen = cursor ? ` The pen is on line ${cursor.y + 1}, column ${cursor.x + 1}.` : "";
  return (
    <Board
      ground={ground}
      view={view}
      label={`Your track, ${width} by ${height} cells.${pen}`}
      draw={draw}
      advance={refit}
      onStroke={onStroke}
      onHover={(at) => setCursor(at && toCell(at))}
    />
  );
}
