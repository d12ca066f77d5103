import type { OnlineRope } from "@arcade/play/rope";
import { NUMBERS, TRIO_SIZE } from "@arcade/rope-sim/internal";
import { button, el, isOnControl, isTyping, setText } from "../../common/dom.js";
import "./picker.css";

/** A coach's choice of three, its clock, and the button that sends it. */
export class Picker {
  readonly element: HTMLElement;
  private readonly clock = el("span", { class: "rope-clock", role: "timer", "aria-label": "Seconds left to pick" });
  private readonly prompt = el("strong", { role: "status" });
  private readonly button = button("Send them in", () => this.rope.picker?.send(), { class: "rope-send" });

  constructor(
    private readonly rope: OnlineRope,
    private readonly changed: () => void,
  ) {
    const hint = el("small", {}, "Click the cards or press 1 to 5, then Enter.");
    this.element = el("div", { class: "rope-picker" }, this.clock, el("p", {}, this.prompt, hint), this.button);
  }

  toggle(number: number): void {
    const { picker } = this.rope;
    picker?.toggle(number);
    this.show();
    // Otherwise Enter, after a click, would take back the card that was clicked.
    if (picker?.complete) this.button.focus({ preventScroll: true });
    this.changed();
  }

  key(event: KeyboardEvent): void {
    const { picker } = this.rope;
    if (!picker || event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    if (NUMBERS.includes(Number(event.key))) this.toggle(Number(event.key));
    else if (event.key === "Enter" && !isOnControl(event)) picker.send();
    else return;
    event.preventDefault();
  }

  show(): void {
    const { picker } = this.rope;
    this.element.hidden = !picker;
    if (!picker) return;
    const { chosen, complete, urgent, clock } = picker;
    const ask = chosen.length === 0 ? "Pick three to pull" : `Pick ${TRIO_SIZE - chosen.length} more`;
    this.button.ariaDisabled = String(!complete);
    this.clock.classList.toggle("hurry", urgent);
    setText(this.clock, String(clock.seconds));
    setText(this.prompt, complete ? `${chosen.toSorted().join(", ")} are ready` : ask);
  }
}
