import { COACHES, type CoachName } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import { loadUserModule } from "../../../bots/user-module.js";
import { UsageError } from "../../../command/errors.js";

/** A built-in coach, or the URL of a user's module that has proved to load. A word with a dot or a slash is a path. */
export async function computerCoach(word: string, alsoKnown: readonly string[] = []): Promise<CoachName | URL> {
  if (isCoachName(word)) return word;
  if (/[./\\]/.test(word)) return (await loadUserModule(word, "coach")).url;
  const known = [...Object.keys(COACHES), ...alsoKnown].join(", ");
  throw new UsageError(`there is no coach "${word}": choose from ${known}, or name a file such as coach.mjs`);
}

/** The same, where a person may coach too. */
export async function anyCoach(word: string): Promise<CoachName | URL | "human"> {
  return word === "human" ? word : computerCoach(word, ["human"]);
}
