import type { AskBot, Drivers } from "@arcade/play/race";
import type { Race } from "@arcade/racetrack";
import { Bot, type BotOptions } from "../../../bots/bot.js";
import { RaceBot } from "../../../bots/race-bot.js";

export interface RaceBotOptions extends BotOptions {
  /** Hears why a bot's car is out. */
  tell?(message: string): void;
}

/** Runs one race with its drivers' bots started, and leaves none of them running. */
export async function withBots<Result>(
  race: Race,
  drivers: Drivers,
  options: RaceBotOptions,
  drive: (askBot: AskBot) => Promise<Result>,
): Promise<Result> {
  const bots: Bot<"race">[] = [];
  const seated = new Map<string, RaceBot>();
  let over = false;
  try {
    for (const [car, driver] of drivers) {
      if (driver.name !== "bot") continue;
      const bot = await Bot.open("race", driver.spec, options);
      bots.push(bot);
      seated.set(
        car,
        new RaceBot(bot, race, car, (fault) => over || options.tell?.(fault.describe(`Car ${car} is out.`))),
      );
    }
    return await drive((car) => seated.get(car)?.decide());
  } finally {
    over = true;
    for (const bot of seated.values()) void bot.end();
    await Promise.all(bots.map((bot) => bot.close()));
  }
}
