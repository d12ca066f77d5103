import {
  Match,
  type MatchOptions,
  type PlayerId,
  type Seat,
  SettingsError,
  type WorldEvent,
} from "@arcade/agar-engine";
import { SEATS, THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { loadBot, type UserBot } from "../../../bots/agar-bot.js";
import { UsageError } from "../../../command/errors.js";
import type { MatchFlags } from "./options.js";

/** A match in which users' bots hold seats as people do, and think as often as the built-in ones. */
class GuestMatch extends Match {
  private readonly guests = new Map<Seat, UserBot>();

  seat(bot: UserBot): void {
    const namesakes = [...this.guests.values()].filter(({ name }) => name === bot.name).length;
    this.guests.set(this.join(namesakes === 0 ? bot.name : `${bot.name} ${namesakes + 1}`), bot);
  }

  guestPlayers(): PlayerId[] {
    return [...this.guests.keys()].flatMap((seat) => this.playerOf(seat) ?? []);
  }

  override step(): readonly WorldEvent[] {
    if (!this.result && this.tick % ticksIn(THINK_SECONDS, this.settings) === 0) {
      for (const [seat, bot] of this.guests) this.act(seat, bot.think(this.view(seat)));
    }
    return super.step();
  }
}

/** A match at the flags' level, with one more seat for each `--bot`. `tell` hears of a bot's first fault. */
export async function loadMatch(
  options: MatchOptions & { readonly seats: number },
  { level, mode, bot: files = [] }: MatchFlags,
  tell: (line: string) => void,
): Promise<GuestMatch> {
  const seats = options.seats + files.length;
  if (seats < SEATS.min || seats > SEATS.max) {
    throw new UsageError(
      `a match takes from ${SEATS.min} to ${SEATS.max} players, not ${seats}: change --bots or --bot`,
    );
  }
  const bots: UserBot[] = [];
  for (const file of files) bots.push(await loadBot(file, tell));
  try {
    const match = new GuestMatch({ ...options, seats, level, mode });
    for (const bot of bots) match.seat(bot);
    return match;
  } catch (error) {
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  }
}
