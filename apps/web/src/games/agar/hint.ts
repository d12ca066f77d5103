import type { View } from "@arcade/agar-engine";
import { describeGoal, formatSize } from "@arcade/play/agar";
import { el, setText } from "../../common/dom.js";
import "./hint.css";

/** Long enough to read it all while steering. */
const READING_MS = 12_000;

/** What a newcomer must know: which cell is theirs, the goal, and the controls. */
export class Hint {
  private readonly goal = el("span");
  private readonly mouse = el("p", { class: "agar-for-mouse" });
  readonly element = el(
    "div",
    { class: "agar-hint" },
    el("p", {}, el("strong", {}, "You have the white ring."), " ", this.goal),
    this.mouse,
    el("p", { class: "agar-for-touch" }, "Drag anywhere to steer · Tap to stop"),
  );
  private readonly madeMs = performance.now();

  /** It fades once the player has `steered` and has had time to read. */
  show(view: View, steered: boolean): void {
    const { settings } = view;
    setText(this.goal, describeGoal(view).join(" "));
    const split = `Click or Space splits from size ${formatSize(settings.splitSize)}`;
    const feed = `Right click or W throws from ${formatSize(settings.throwSize)}`;
    setText(this.mouse, `Aim with the mouse · ${split} · ${feed}`);
    this.element.classList.toggle("agar-read", steered && performance.now() - this.madeMs > READING_MS);
  }
}
