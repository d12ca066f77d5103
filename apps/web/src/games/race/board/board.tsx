import type { Track } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fit, getPen, type Pen } from "../../../common/surface.js";
import "./board.css";
import { drawStarts } from "./figures.js";
import { type GestureHandlers, watchGestures } from "./gestures.js";
import { Ground } from "./ground.js";
import { Viewport } from "./viewport.js";

export interface BoardProps extends GestureHandlers {
  readonly ground: Ground;
  /** It starts on the whole track. */
  readonly view: Viewport;
  /** What a screen reader says of the board. */
  readonly label: string;
  /** Draws on the ground, in cells. */
  draw(pen: Pen, scale: number): void;
  /** Lets time pass before each frame. Returns whether anything has moved. */
  advance?(ms: number): boolean;
}

/** A canvas that fills its box, and pans and zooms. It is drawn again only after a render, or when something moves. */
export function Board(props: BoardProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const { view } = props;

  useLayoutEffect(() => {
    const pen = getPen(canvas.current);
    const mounted = new AbortController();
    watchGestures(pen.canvas, view, () => latest.current, mounted.signal);
    let drawn: { props?: BoardProps; shot?: string; ms?: number } = {};
    let request = requestAnimationFrame(function drawFrame(ms: number): void {
      request = requestAnimationFrame(drawFrame);
      const isNew = view.width * view.height === 0;
      Object.assign(view, fit(pen));
      if (view.width * view.height === 0) return;
      if (isNew) view.show(view.whole);
      const props = latest.current;
      const moved = props.advance?.(ms - (drawn.ms ?? ms));
      const shot = [view.x, view.y, view.scale, pen.canvas.width, pen.canvas.height].join();
      if (moved || shot !== drawn.shot || props !== drawn.props) {
        props.ground.draw(pen, view);
        props.draw(pen, view.scale);
      }
      drawn = { props, shot, ms };
    });
    return () => {
      cancelAnimationFrame(request);
      mounted.abort();
    };
  }, [view]);

  return <canvas ref={canvas} class="race-board" role="img" aria-label={props.label} />;
}

/** A still picture of a whole track, with its cars. */
export function Thumbnail({ track }: { track: Track }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = getPen(canvas.current);
    const ground = new Ground(track);
    const observer = new ResizeObserver(() => {
      const view = Object.assign(new Viewport(track), fit(pen));
      if (view.width * view.height === 0) return;
      view.show(view.whole);
      ground.draw(pen, view);
      drawStarts(pen, view.scale, track);
    });
    observer.observe(pen.canvas);
    return () => observer.disconnect();
  }, [track]);
  return <canvas ref={canvas} class="race-thumbnail" />;
}
