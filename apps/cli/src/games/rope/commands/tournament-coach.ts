import type { Coach, CoachName, MatchResult } from "@arcade/rope-sim";
import { Bot, BotFault, type BotOptions } from "../../../bots/bot.js";
import { coachBy, endMatch } from "../../../bots/rope-bot.js";
import type { Entrant } from "../../../tournament/entrants.js";

/** A coach that is late in so many matches running gives up the rest, or everyone would wait for it in each. */
const MOST_LATE = 3;

/** An entrant through all its matches, one after another. A bot is started for the first, and must be closed. */
export class TournamentCoach {
  /** Why it has lost the match under way, if it has. */
  fault: string | null = null;
  /** In how many matches it has failed, and how in the first. */
  readonly record: { faults: number; message: string | null } = { faults: 0, message: null };
  private hasAnswered = false;
  private bot: Bot<"rope"> | undefined;
  private hasLeft = false;
  private wasLate = false;
  private lateMatches = 0;

  constructor(
    readonly entrant: Entrant<CoachName>,
    private readonly options: BotOptions,
  ) {}

  /** Whether it has only ever failed. Then it wins nothing from one who happened to fail sooner. */
  get isBroken(): boolean {
    return this.record.faults > 0 && !this.hasAnswered;
  }

  /** What the library takes for it in one match, or nothing if it cannot play. */
  async seat(seed: number): Promise<Coach | CoachName | undefined> {
    const { builtIn, spec } = this.entrant;
    if (builtIn || this.hasLeft) return builtIn;
    const bot = this.bot ?? (await Bot.tryOpen("rope", spec, this.options));
    if (typeof bot === "string") {
      [this.fault, this.hasLeft] = [bot, true];
      return undefined;
    }
    [this.bot, this.fault, this.wasLate] = [bot, null, false];
    const coach = coachBy(bot, () => seed);
    return async (view, random) => {
      try {
        const pick = await coach(view, random);
        this.hasAnswered = true;
        return pick;
      } catch (error) {
        if (error instanceof BotFault) [this.fault, this.wasLate] = [error.message, error.kind === "late"];
        throw error;
      }
    };
  }

  /** Ends a match. `flags` play it again. */
  async announce(result: Pick<MatchResult, "winner" | "score">, flags: string): Promise<void> {
    if (this.fault) {
      this.record.faults++;
      this.record.message ??= this.bot ? `With ${flags}, ${this.fault}` : this.fault;
    }
    if (!this.bot || this.hasLeft) return;
    await endMatch(this.bot, result);
    this.lateMatches = this.wasLate ? this.lateMatches + 1 : 0;
    this.hasLeft = this.lateMatches === MOST_LATE;
    if (!this.hasLeft) return;
    const verdict = `Late in ${MOST_LATE} matches running, it gave up the rest.`;
    this.record.message = this.record.message?.replace(/$/m, ` ${verdict}`) ?? verdict;
  }

  async close(): Promise<void> {
    await this.bot?.close();
  }
}
