import { TRIO_SIZE } from "@arcade/rope-sim/internal";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import type { PickRequest } from "./feed.js";

/** The prompt turns red for so many last seconds. */
const HURRY_SECONDS = 5;

/** A person's pick in the making. */
export class Picker {
  readonly chosen: number[] = [];

  constructor(readonly request: PickRequest) {}

  /** Ticks or unticks a contestant. A fourth takes the place of the first. */
  toggle(number: number): void {
    const at = this.chosen.indexOf(number);
    if (at >= 0) this.chosen.splice(at, 1);
    else if (this.chosen.push(number) > TRIO_SIZE) this.chosen.shift();
  }

  get complete(): boolean {
    return this.chosen.length === TRIO_SIZE;
  }

  draw(canvas: Canvas, y: number): void {
    const { side, team } = this.request.view;
    const slots = Array.from({ length: TRIO_SIZE }, (_, slot) => `[${this.chosen[slot] ?? " "}]`).join("");
    const pull = this.chosen.reduce((sum, number) => sum + team[number - 1].strength, 0);
    const next = this.complete ? "Enter sends them" : "press 1 to 5    ";
    const { secondsLeft } = this.request;
    const clock = secondsLeft === undefined ? "" : `  ${String(secondsLeft).padStart(2)} s left`;
    const prompt = `Coach ${side}, pick three: ${slots}  pull ${String(pull).padEnd(2)}  ${next}${clock}`;
    const hurry = secondsLeft !== undefined && secondsLeft <= HURRY_SECONDS;
    canvas.centered(y, prompt, { fg: hurry ? THEME.bad : THEME.accent, bold: true });
  }
}
