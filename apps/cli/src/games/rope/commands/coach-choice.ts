import { COACHES, type Coach, type CoachName, type MatchResult } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import { Bot, type BotOptions } from "../../../bots/bot.js";
import { namesBot } from "../../../bots/program.js";
import { coachBy, endMatch } from "../../../bots/rope-bot.js";
import { UsageError } from "../../../command/errors.js";

export type ComputerCoach = CoachName | Bot<"rope">;

/** Finds the coaches that a command names, and keeps users' bots running until it is closed. */
export class CoachStaff {
  private readonly bots: Bot<"rope">[] = [];

  constructor(private readonly options: BotOptions) {}

  /** A person, a built-in coach, or a user's bot that has proved to start. */
  async find(word: string): Promise<ComputerCoach | "human"> {
    if (word === "human" || isCoachName(word)) return word;
    if (!namesBot(word)) {
      const known = [...Object.keys(COACHES), "human"].join(", ");
      throw new UsageError(`there is no coach "${word}": choose from ${known}, or name a file such as coach.py`);
    }
    const bot = await Bot.open("rope", word, this.options);
    this.bots.push(bot);
    return bot;
  }

  /** Tells the bots that have coached a match how it ended. */
  async announce(result: Pick<MatchResult, "winner" | "score">): Promise<void> {
    await Promise.all(this.bots.map((bot) => endMatch(bot, result)));
  }

  async close(): Promise<void> {
    await Promise.all(this.bots.map((bot) => bot.close()));
  }
}

/** What the library takes for a coach, for one match. */
export function seatCoach(coach: ComputerCoach, findSeed: () => number): Coach | CoachName {
  return typeof coach === "string" ? coach : coachBy(coach, findSeed);
}
