import {
  Match,
  type MatchOptions,
  type PlayerId,
  type Seat,
  SettingsError,
  type WorldEvent,
} from "@arcade/agar-engine";
import { SEATS, THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { AgarBot, type FaultListener } from "../../../bots/agar-bot.js";
import { Bot } from "../../../bots/bot.js";
import { UsageError } from "../../../command/errors.js";
import type { MatchFlags } from "./options.js";

/** A match in which users' bots hold seats as people do, and think as often as the built-in ones. */
class GuestMatch extends Match {
  private readonly guests = new Map<Seat, AgarBot>();

  seat(bot: AgarBot): void {
    const namesakes = [...this.guests.values()].filter(({ name }) => name === bot.name).length;
    this.guests.set(this.join(namesakes === 0 ? bot.name : `${bot.name} ${namesakes + 1}`), bot);
  }

  guestPlayers(): PlayerId[] {
    return [...this.guests.keys()].flatMap((seat) => this.playerOf(seat) ?? []);
  }

  /** A tick in real time, which waits for no bot. */
  override step(): readonly WorldEvent[] {
    for (const [seat, bot] of this.dueGuests()) bot.react(this.view(seat), this.seed, (wish) => this.act(seat, wish));
    return this.runTick();
  }

  /** Plays the round to its end in lock-step with the bots, so that the same seed gives the same match. */
  async playOut(afterTick?: () => void): Promise<void> {
    while (!this.result) {
      const due = this.dueGuests();
      if (due.length > 0) {
        const wishes = await Promise.all(due.map(([seat, bot]) => bot.think(this.view(seat), this.seed)));
        for (const [index, [seat]] of due.entries()) this.act(seat, wishes[index]);
      }
      this.runTick();
      afterTick?.();
    }
  }

  /** Resolves when nothing of the bots is left. */
  async close(): Promise<void> {
    await Promise.all([...this.guests.values()].map((bot) => bot.close()));
  }

  private dueGuests(): [Seat, AgarBot][] {
    return !this.result && this.tick % ticksIn(THINK_SECONDS, this.settings) === 0 ? [...this.guests] : [];
  }

  private runTick(): readonly WorldEvent[] {
    const events = super.step();
    if (this.result) for (const [seat, bot] of this.guests) bot.endRound(this.view(seat));
    return events;
  }
}

/** A match at the flags' level, with one more seat for each `--bot`. It must be closed. */
export async function loadMatch(
  options: MatchOptions & { readonly seats: number },
  { level, mode, bot: specs = [], timeLimit, quiet }: MatchFlags & { quiet?: boolean },
  onFault: FaultListener,
): Promise<GuestMatch> {
  const seats = options.seats + specs.length;
  if (seats < SEATS.min || seats > SEATS.max) {
    throw new UsageError(
      `a match takes from ${SEATS.min} to ${SEATS.max} players, not ${seats}: change --bots or --bot`,
    );
  }
  const bots: AgarBot[] = [];
  try {
    for (const spec of specs) bots.push(new AgarBot(await Bot.open("agar", spec, { timeLimit, quiet }), onFault));
    const match = new GuestMatch({ ...options, seats, level, mode });
    for (const bot of bots) match.seat(bot);
    return match;
  } catch (error) {
    await Promise.all(bots.map((bot) => bot.close()));
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
}
