import type { PickRequest } from "@arcade/protocol";
import { NUMBERS } from "@arcade/rope-sim/internal";
import { Countdown } from "../../common/countdown.js";
import { button, el, isOnControl, isTyping, setText } from "../../common/dom.js";
import "./picker.css";

const TRIO_SIZE = 3;
/** From here on the clock is shown as urgent. */
const HURRY_SECONDS = 5;

/** A coach's choice of three, its clock, and the button that sends it. */
export class Picker {
  readonly element: HTMLElement;
  private readonly countdown = new Countdown();
  private readonly clock = el("span", { class: "rope-clock", role: "timer", "aria-label": "Seconds left to pick" });
  private readonly prompt = el("strong", { role: "status" });
  private readonly button = button("Send them in", () => this.send(), { class: "rope-send" });
  private request: PickRequest | null = null;
  private numbers: number[] = [];

  constructor(
    private readonly answer: (trio: readonly number[]) => void,
    private readonly changed: () => void,
  ) {
    const hint = el("small", {}, "Click the cards or press 1 to 5, then Enter.");
    this.element = el("div", { class: "rope-picker" }, this.clock, el("p", {}, this.prompt, hint), this.button);
  }

  /** The contestants chosen so far, or null when no pick is due. */
  get chosen(): readonly number[] | null {
    return this.request && this.numbers;
  }

  /** Opens the choice, or with null closes it. The same trial asked again, as after a reconnect, keeps the choice. */
  ask(request: PickRequest | null): void {
    const before = this.request?.view;
    if (request?.view.game !== before?.game || request?.view.trial !== before?.trial) this.numbers = [];
    this.request = request;
    this.countdown.set(request?.secondsLeft ?? null);
  }

  /** Chooses a contestant, or takes the choice back. A fourth replaces the first. */
  toggle(number: number): void {
    if (!this.request) return;
    const others = this.numbers.filter((other) => other !== number);
    this.numbers = others.length < this.numbers.length ? others : [...others, number].slice(-TRIO_SIZE);
    this.show();
    // Otherwise Enter, after a click, would take back the card that was clicked.
    if (this.numbers.length === TRIO_SIZE) this.button.focus({ preventScroll: true });
    this.changed();
  }

  key(event: KeyboardEvent): void {
    if (!this.request || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event)) return;
    if (NUMBERS.includes(Number(event.key))) this.toggle(Number(event.key));
    else if (event.key === "Enter" && !isOnControl(event)) this.send();
    else return;
    event.preventDefault();
  }

  show(): void {
    const missing = TRIO_SIZE - this.numbers.length;
    const seconds = this.countdown.seconds ?? 0;
    const ask = missing === TRIO_SIZE ? "Pick three to pull" : `Pick ${missing} more`;
    this.element.hidden = this.request === null;
    this.button.ariaDisabled = String(missing > 0);
    this.clock.classList.toggle("hurry", seconds <= HURRY_SECONDS);
    setText(this.clock, String(seconds));
    setText(this.prompt, missing > 0 ? ask : `${[...this.numbers].sort().join(", ")} are ready`);
  }

  private send(): void {
    if (this.numbers.length === TRIO_SIZE) this.answer(this.numbers);
  }
}
