import type { View } from "@arcade/agar-engine";
import { addAgarResult, addAgarSize, findOutcome, type ProfileKeeper, toLocalDate } from "../profile/index.js";
import { findOwnPlayer } from "./leaders.js";

/** Puts a person's rounds into the profile. A round that they only watched, or had to themselves, counts for nothing. */
export class RoundRecorder {
  private peak = 0;

  constructor(private readonly keeper?: ProfileKeeper) {}

  /** Takes the person's view of every tick, or at least of every frame. */
  observe(view: View): void {
    const player = findOwnPlayer(view);
    // A result that comes without its round, as after a reload, has been counted before.
    if (!player || view.players < 2 || (view.result && this.peak === 0)) return;
    this.peak = Math.max(this.peak, player.size);
    if (!view.result) return;
    void this.keeper?.save(addAgarResult(findOutcome(view.result.winner, player.team)));
    this.close();
  }

  /** A round that is left early is neither won nor lost, but its size stands. */
  close(): void {
    if (this.peak > 0) void this.keeper?.save(addAgarSize(this.peak, toLocalDate(new Date())));
    this.peak = 0;
  }
}
