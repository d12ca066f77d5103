import type { Point } from "@arcade/racetrack";
import type { Viewport } from "./viewport.js";

/** A press that moves further than this, in pixels, is a drag and no tap. */
const TAP_SLACK = 8;

/** What a board tells of the pointer. Points are in cells, and not rounded. */
export interface GestureHandlers {
  onTap?(at: Point, byMouse: boolean): void;
  /** With null, the mouse has left. */
  onHover?(at: Point | null): void;
  /** The person has panned or zoomed. */
  onLook?(zoomed: boolean): void;
  /** With this, one finger or the left button draws. Two fingers and the other buttons still pan; they `cancel`. */
  onStroke?(phase: "start" | "move" | "end" | "cancel", at: Point): void;
}

/** Turns the pointer's and the wheel's events on a canvas into pans, zooms, taps and strokes. */
export function watchGestures(
  canvas: HTMLCanvasElement,
  view: Viewport,
  getHandlers: () => GestureHandlers,
  signal: AbortSignal,
): void {
  const pressed = new Map<number, Point>();
  let doing: "tap" | "stroke" | "look" = "look";
  const locate = ({ offsetX: x, offsetY: y }: MouseEvent): Point => ({ x, y });
  const measure = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  const listen = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    use: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, use, { signal, passive: false });

  listen("pointerdown", (event) => {
    const { onStroke } = getHandlers();
    const at = locate(event);
    if (doing === "stroke") onStroke?.("cancel", view.toPaper(at));
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, at);
    if (pressed.size > 1 || event.button !== 0) doing = "look";
    else doing = onStroke ? "stroke" : "tap";
    if (doing === "stroke") onStroke?.("start", view.toPaper(at));
  });

  listen("pointermove", (event) => {
    const { onHover, onStroke, onLook } = getHandlers();
    const [at, before] = [locate(event), pressed.get(event.pointerId)];
    if (!before) return event.pointerType === "touch" ? undefined : onHover?.(view.toPaper(at));
    if (doing === "stroke") return onStroke?.("move", view.toPaper(at));
    if (doing === "tap" && measure(at, before) <= TAP_SLACK) return;
    doing = "look";
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, at);
    view.panBy({ x: (at.x - before.x) / pressed.size, y: (at.y - before.y) / pressed.size });
    if (other) {
      const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
      view.zoomBy(Math.max(1, measure(at, other)) / Math.max(1, measure(before, other)), middle);
    }
    onLook?.(other !== undefined);
  });

  const release = (event: PointerEvent): void => {
    const { onTap, onStroke } = getHandlers();
    const start = pressed.get(event.pointerId);
    if (!start) return;
    pressed.delete(event.pointerId);
    const lifted = event.type === "pointerup";
    if (doing === "stroke") onStroke?.(lifted ? "end" : "cancel", view.toPaper(locate(event)));
    else if (doing === "tap" && lifted) onTap?.(view.toPaper(start), event.pointerType === "mouse");
    doing = "look";
  };
  listen("pointerup", release);
  listen("pointercancel", release);
  listen("pointerleave", () => getHandlers().onHover?.(null));
  listen("contextmenu", (event) => event.preventDefault());

  listen("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 32);
    // A touchpad's pinch comes as small turns of the wheel with Ctrl held.
    view.zoomBy(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), locate(event));
    getHandlers().onLook?.(true);
  });
}
