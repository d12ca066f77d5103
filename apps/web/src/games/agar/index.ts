import type { Camera, Screen, View } from "@arcade/agar-engine";
import { EasedCamera, OnlineAgar } from "@arcade/play/agar";
import type { JoinedRoom } from "@arcade/play/common";
import "./agar.css";
import { el } from "../../common/dom.js";
import { Board, drawMinimap } from "./board.js";
import { Controls } from "./controls.js";
import { Hint } from "./hint.js";
import { Hud } from "./hud.js";
import { fit, getPen } from "./surface.js";
import { Watching } from "./watching.js";

/** Numbers that changed at every frame could not be read, so the words are redrawn only this often, in ms. */
const HUD_MS = 100;

/** Shows the agar room that the client is in. Returns the function that takes it away. */
export function mountAgar(root: HTMLElement, room: JoinedRoom): () => void {
  const { client } = room;
  const agar = new OnlineAgar(room);
  const mounted = new AbortController();
  const canvas = el("canvas", { class: "agar-board" });
  canvas.role = "img";
  canvas.ariaLabel = "The board";
  const minimap = el("canvas", { class: "agar-minimap" });
  minimap.ariaHidden = "true";
  const hint = new Hint();
  const watching = room.state.role === "watcher" ? new Watching(room, agar, mounted.signal) : null;
  const controls = watching ? null : new Controls(canvas, mounted.signal);
  const hud = new Hud(watching ? (id) => agar.follow(id) : undefined);
  const stage = el("div", { class: "agar" }, canvas, minimap);
  if (controls) stage.append(controls.stick, controls.buttons, hint.element);
  if (watching) stage.append(watching.element);
  stage.append(hud.element);
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  root.append(stage);

  const [pen, minimapPen] = [getPen(canvas), getPen(minimap)];
  const board = new Board(pen);
  const easing = new EasedCamera();
  let [drawnMs, hudMs] = [performance.now(), -Infinity];
  let shown: { view: View; camera: Camera; screen: Screen } | null = null;

  canvas.addEventListener("click", ({ offsetX: x, offsetY: y }) => {
    if (shown) watching?.pick(shown.view, shown.camera, shown.screen, { x, y });
  });

  // With no frames there is no steering, and the cells would run on blind.
  document.addEventListener("visibilitychange", () => document.hidden && client.act({ dx: 0, dy: 0 }), {
    signal: mounted.signal,
  });

  const frame = (nowMs: number): void => {
    request = requestAnimationFrame(frame);
    const elapsedMs = Math.max(0, nowMs - drawnMs);
    drawnMs = nowMs;
    const screen = fit(pen);
    const aspect = screen.width / screen.height;
    if (screen.width === 0 || screen.height === 0) return;
    const view = agar.viewAt(nowMs, aspect);
    if (!view) return;
    const camera = easing.follow(view, elapsedMs);
    shown = { view, camera, screen };
    if (controls) client.act(controls.take(camera, screen));
    board.draw(view, camera, screen, elapsedMs);
    drawMinimap(minimapPen, fit(minimapPen), view, camera);

    if (nowMs - hudMs < HUD_MS) return;
    hudMs = nowMs;
    hud.show(view, screen, agar.nextRoundNote);
    stage.classList.toggle("agar-over", view.result !== null);
    controls?.show(view);
    if (controls) hint.show(view, controls.used);
  };
  let request = requestAnimationFrame(frame);

  return () => {
    cancelAnimationFrame(request);
    mounted.abort();
    stage.remove();
  };
}
