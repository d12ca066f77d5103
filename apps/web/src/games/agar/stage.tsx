import type { View } from "@arcade/agar-engine";
import { EasedCamera } from "@arcade/play/agar";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fit, getPen } from "../../common/surface.js";
import { Board, drawMinimap } from "./board/board.js";
import { type Follower, type Frame, followNearest } from "./watcher.js";

/** Numbers that changed at every frame could not be read, so the words are redrawn only this often, in ms. */
export const HUD_MS = 100;

/** Where a stage's views come from. */
export interface Feed {
  /** The view to draw now. `aspect` is the screen's width over its height. */
  advance(nowMs: number, elapsedMs: number, aspect: number): View | null;
  drawn?(frame: Frame): void;
}

interface Props {
  readonly feed: Feed;
  /** Given for a watcher, whose click chooses a player. */
  readonly follower?: Follower;
  readonly children: (view: View) => ComponentChildren;
}

/** The board, drawn at every frame, and the words and controls over it. */
export function Stage({ feed, follower, children }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Frame | null>(null);
  // In a box, since the same view must still move the countdown to the next round.
  const [{ view }, show] = useState<{ view?: View }>({});

  useEffect(() => {
    const [pen, minimapPen] = [getPen(canvas.current), getPen(minimap.current)];
    const board = new Board(pen);
    const easing = new EasedCamera();
    let [drawnMs, hudMs] = [performance.now(), -Infinity];
    let request = requestAnimationFrame(function draw(nowMs: number): void {
      request = requestAnimationFrame(draw);
      const elapsedMs = Math.max(0, nowMs - drawnMs);
      drawnMs = nowMs;
      const screen = fit(pen);
      const view = screen.width * screen.height > 0 && feed.advance(nowMs, elapsedMs, screen.width / screen.height);
      if (!view) return;
      const camera = easing.follow(view, elapsedMs);
      drawn.current = { view, camera, screen };
      feed.drawn?.(drawn.current);
      board.draw(view, camera, screen, elapsedMs);
      drawMinimap(minimapPen, fit(minimapPen), view, camera);
      if (nowMs - hudMs < HUD_MS) return;
      hudMs = nowMs;
      show({ view });
    });
    return () => cancelAnimationFrame(request);
  }, [feed]);

  return (
    <div class="agar">
      <div
        class="agar-layout"
        data-role={follower ? "watcher" : "player"}
        data-whole={view?.player === null}
        data-over={Boolean(view?.result)}
      >
        <canvas
          ref={canvas}
          class="agar-board"
          role="img"
          aria-label="The board"
          onPointerUp={({ offsetX: x, offsetY: y }) =>
            follower && drawn.current && followNearest(follower, drawn.current, { x, y })
          }
        />
        <canvas ref={minimap} class="agar-minimap" role="img" aria-label="Where on the board this is" />
        {view && children(view)}
      </div>
    </div>
  );
}
