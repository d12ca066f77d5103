import type { View } from "@arcade/agar-engine";
import { EasedCamera, OnlineAgar } from "@arcade/play/agar";
import type { JoinedRoom } from "@arcade/play/common";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import "./agar.css";
import { keeper } from "../../common/profile.js";
import { fit, getPen } from "../../common/surface.js";
import { Board, drawMinimap } from "./board.js";
import { Hud } from "./hud.js";
import { PlayerControls } from "./player.js";
import { Steering } from "./steering.js";
import { type Frame, followNearest, WatcherControls } from "./watcher.js";

export { Help } from "./help.js";

/** Numbers that changed at every frame could not be read, so the words are redrawn only this often, in ms. */
const HUD_MS = 100;

/** An agar room: the board, drawn at every frame, and the words and controls over it. */
export function GameView({ room }: { room: JoinedRoom }): VNode {
  const agar = useMemo(() => new OnlineAgar(room, keeper), [room]);
  const steering = useMemo(() => new Steering(), []);
  const canvas = useRef<HTMLCanvasElement>(null);
  const minimap = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<Frame | null>(null);
  // In a box, since the same view must still move the countdown to the next round.
  const [{ view }, show] = useState<{ view?: View }>({});
  const { role } = room.state;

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
      const view = screen.width * screen.height > 0 && agar.viewAt(nowMs, screen.width / screen.height);
      if (!view) return;
      const camera = easing.follow(view, elapsedMs);
      drawn.current = { view, camera, screen };
      room.client.act(steering.take(camera, screen));
      board.draw(view, camera, screen, elapsedMs);
      drawMinimap(minimapPen, fit(minimapPen), view, camera);
      if (nowMs - hudMs < HUD_MS) return;
      hudMs = nowMs;
      show({ view });
    });
    // With no frames there is no steering, and the cells would run on blind.
    const halt = (): void => room.client.act({ dx: 0, dy: 0 });
    document.addEventListener("visibilitychange", halt);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener("visibilitychange", halt);
    };
  }, [room, agar, steering]);

  return (
    <div class="agar">
      <div class="agar-layout" data-role={role} data-whole={view?.player === null} data-over={Boolean(view?.result)}>
        <canvas
          ref={canvas}
          class="agar-board"
          role="img"
          aria-label="The board"
          onPointerUp={({ offsetX: x, offsetY: y }) =>
            role === "watcher" && drawn.current && followNearest(agar, drawn.current, { x, y })
          }
        />
        <canvas ref={minimap} class="agar-minimap" role="img" aria-label="Where on the board this is" />
        {view && role === "player" && <PlayerControls view={view} steering={steering} />}
        {view && role === "watcher" && <WatcherControls agar={agar} view={view} />}
        {view && (
          <Hud
            view={view}
            nextRoundNote={agar.nextRoundNote}
            follow={role === "watcher" ? (id) => agar.follow(id) : undefined}
          />
        )}
      </div>
    </div>
  );
}
