import { type Camera, type Point, radiusOf, type Screen, scaleOf, toScreen, type View } from "@arcade/agar-engine";
import type { OnlineAgar } from "@arcade/play/agar";
import { findNeighbour } from "@arcade/play/agar";
import type { JoinedRoom } from "@arcade/play/common";
import { button, el } from "../../common/dom.js";
import { isTaken } from "./controls.js";
import "./watching.css";

/** A click this many pixels from a cell still picks it, since on the whole board cells are tiny. */
const PICK_PIXELS = 20;

/** A watcher's choice of whom to follow: by button, by key, or by a click on a cell. */
export class Watching {
  readonly element = el("div", { class: "agar-watching" });

  constructor(
    room: JoinedRoom,
    private readonly agar: OnlineAgar,
    signal: AbortSignal,
  ) {
    const step = (by: 1 | -1): void => agar.follow(findNeighbour(room.state.view, agar.target, by));
    const choices: [text: string, name: string, key: string, choose: () => void][] = [
      ["‹", "Previous player", "ArrowLeft", () => step(-1)],
      ["Leader", "Leader", "f", () => agar.follow("leader")],
      ["Board", "Whole board", "b", () => agar.follow(null)],
      ["›", "Next player", "ArrowRight", () => step(1)],
    ];
    for (const [text, name, key, choose] of choices) {
      this.element.append(button(text, choose, { "aria-label": name, "aria-keyshortcuts": key }));
      addEventListener("keydown", (event) => event.key === key && !isTaken(event) && choose(), { signal });
    }
  }

  /** Follows the owner of the cell nearest to this pixel, if one is near. */
  pick(view: View, camera: Camera, screen: Screen, pixel: Point): void {
    const gaps = view.cells.map((cell) => {
      const { x, y } = toScreen(camera, screen, cell);
      return { cell, gap: Math.hypot(x - pixel.x, y - pixel.y) - radiusOf(cell.size) * scaleOf(camera, screen) };
    });
    const nearest = gaps.sort((a, b) => a.gap - b.gap).at(0);
    if (nearest && nearest.gap <= PICK_PIXELS) this.agar.follow(nearest.cell.owner);
  }
}
