import type { Action, Match, Seat, View } from "@arcade/agar-engine";
import { CATCH_UP_MS, RivalColors, type RoundRecorder } from "@arcade/play/agar";
import type { Feed } from "./feed.js";

/** A match in this process, stepped in time with the screen's frames. */
export class LocalFeed implements Feed {
  readonly pausable = true;
  private readonly seat: Seat;
  private readonly colors = new RivalColors();
  private owedMs = 0;

  constructor(
    private readonly match: Match,
    name: string,
    private readonly recorder?: RoundRecorder,
  ) {
    this.seat = match.join(name);
  }

  advance(elapsedMs: number, aspect?: number): View {
    const { tickMs } = this.match.settings;
    this.owedMs += Math.min(elapsedMs, CATCH_UP_MS);
    for (; this.owedMs >= tickMs; this.owedMs -= tickMs) this.match.step();
    const view = this.match.view(this.seat, { aspect, story: true });
    this.recorder?.observe(view);
    return this.colors.apply(view);
  }

  act(action: Action): void {
    this.match.act(this.seat, action);
  }

  again(): void {
    this.match.nextRound();
  }
}
