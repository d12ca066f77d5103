import {
  type Camera,
  type Follow,
  type Point,
  radiusOf,
  type Screen,
  scaleOf,
  toScreen,
  type View,
} from "@arcade/agar-engine";
import { neighbourOf } from "@arcade/agar-engine/internal";
import type { Client } from "@arcade/protocol";
import { button, el } from "../../common/dom.js";
import { isTaken } from "./controls.js";
import "./watching.css";

/** A click this many pixels from a cell still picks it, since on the whole board cells are tiny. */
const PICK_PIXELS = 20;

/** A watcher's choice of whom to follow: by button, by key, or by a click on a cell. */
export class Watching {
  readonly element = el("div", { class: "agar-watching" });
  /** Whom the watcher last asked for. The views say so only a round trip later. */
  private target: Follow = "leader";

  constructor(
    private readonly client: Client,
    signal: AbortSignal,
  ) {
    const choices: [text: string, name: string, key: string, choose: () => void][] = [
      ["‹", "Previous player", "ArrowLeft", () => this.step(-1)],
      ["Leader", "Leader", "f", () => this.follow("leader")],
      ["Board", "Whole board", "b", () => this.follow(null)],
      ["›", "Next player", "ArrowRight", () => this.step(1)],
    ];
    for (const [text, name, key, choose] of choices) {
      this.element.append(button(text, choose, { "aria-label": name, "aria-keyshortcuts": key }));
      addEventListener("keydown", (event) => event.key === key && !isTaken(event) && choose(), { signal });
    }
  }

  follow(target: Follow): void {
    this.target = target;
    this.client.follow(target);
  }

  /** A new round numbers its players afresh, so the next step starts from whoever is shown. */
  reset(): void {
    this.target = "leader";
  }

  /** Follows the owner of the cell nearest to this pixel, if one is near. */
  pick(view: View, camera: Camera, screen: Screen, pixel: Point): void {
    const gaps = view.cells.map((cell) => {
      const { x, y } = toScreen(camera, screen, cell);
      return { cell, gap: Math.hypot(x - pixel.x, y - pixel.y) - radiusOf(cell.size) * scaleOf(camera, screen) };
    });
    const nearest = gaps.sort((a, b) => a.gap - b.gap).at(0);
    if (nearest && nearest.gap <= PICK_PIXELS) this.follow(nearest.cell.owner);
  }

  private step(by: 1 | -1): void {
    const view = this.client.state?.view;
    if (view) this.follow(neighbourOf(view, this.target, by));
  }
}
