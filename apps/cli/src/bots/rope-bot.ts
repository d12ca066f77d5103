import type { Coach, CoachView, MatchEvent } from "@arcade/rope-sim";
import type { Bot } from "./bot.js";

/** A bot as the coach of one match, in any mode. A fault fails the match, as the `cause` of its `RopeError`. */
export function coachBy(bot: Bot<"rope">, findSeed: () => number): Coach {
  let begun = false;
  return (view: CoachView): Promise<number[]> => {
    const { side, settings, game, trial } = view;
    if (!begun) bot.begin(findSeed(), { side, settings });
    begun = true;
    return bot.ask(view, `game ${game}, trial ${trial}`);
  };
}

/** Tells a bot the result of the match that it has coached. */
export function endMatch(
  bot: Bot<"rope">,
  { winner, score }: Pick<MatchEvent["snapshot"], "winner" | "score">,
): Promise<void> {
  return bot.end({ winner, score });
}
