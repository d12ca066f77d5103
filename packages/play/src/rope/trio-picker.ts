import type { CoachView } from "@arcade/rope-sim";
import { TRIO_SIZE } from "@arcade/rope-sim/internal";
import { Countdown } from "../common/index.js";

/** So many last seconds are shown as urgent. */
const HURRY_SECONDS = 5;

/** A person's pick of three, in the making. */
export class TrioPicker {
  chosen: readonly number[] = [];
  sent = false;

  /** `clock` runs where somebody else picks in the end. */
  constructor(
    readonly view: CoachView,
    private readonly answer: (trio: readonly number[]) => void,
    readonly clock = new Countdown(),
    private readonly onChange?: () => void,
  ) {}

  get complete(): boolean {
    return this.chosen.length === TRIO_SIZE;
  }

  /** The summed strength of those chosen so far. */
  get pull(): number {
    return this.chosen.reduce((sum, number) => sum + this.view.team[number - 1].strength, 0);
  }

  get urgent(): boolean {
    return (this.clock.seconds ?? Infinity) <= HURRY_SECONDS;
  }

  /** Chooses a contestant, or takes the choice back. A fourth takes the place of the first. */
  toggle(number: number): void {
    const others = this.chosen.filter((other) => other !== number);
    this.chosen = others.length < this.chosen.length ? others : [...others, number].slice(-TRIO_SIZE);
    this.onChange?.();
  }

  /** Sends a complete pick, once however often it is asked. */
  send(): void {
    if (!this.complete || this.sent) return;
    this.sent = true;
    this.answer(this.chosen);
  }
}
