import { InvalidArgumentError, Option } from "commander";

/** Seconds for an answer. */
export const DEFAULT_TIME_LIMIT = 2;
/** The first answer may take this many times longer, since the bot must start, and perhaps compile and plan. */
export const FIRST_ANSWER_FACTOR = 5;
const LONGEST_LIMIT = 86_400;

export interface TimeLimitFlag {
  timeLimit?: number;
}

/** `--time-limit`, for every command that takes a bot. */
export function timeLimitOption(seconds = DEFAULT_TIME_LIMIT): Option {
  const help = `seconds for each answer of your bot, and ${FIRST_ANSWER_FACTOR} times that for its first; 0 is no limit`;
  return new Option("--time-limit <s>", help).default(seconds).argParser((text) => {
    if (/^\d*\.?\d+$/.test(text.trim()) && Number(text) <= LONGEST_LIMIT) return Number(text);
    throw new InvalidArgumentError(`Give seconds from 0 to ${LONGEST_LIMIT}, such as 0.5.`);
  });
}
