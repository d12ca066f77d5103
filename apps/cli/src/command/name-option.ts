import { cleanText, NAME_LENGTH } from "@arcade/protocol/internal";
import { InvalidArgumentError, Option } from "commander";

export const DEFAULT_NAME = "Player";

function readName(text: string): string {
  const name = cleanText(text, NAME_LENGTH);
  if (name === "") throw new InvalidArgumentError("Give a name with at least one visible character.");
  return name;
}

/** `--name`, cleaned alike for a match here and on a server. */
export function nameOption(description: string): Option {
  return new Option("--name <name>", `${description} (default: your name in the menu)`).argParser(readName);
}

/** The name that `--name` gave, or else the one that the profile keeps. */
export function chooseName(given: string | undefined, kept: string, fallback: string = DEFAULT_NAME): string {
  return given ?? (cleanText(kept, NAME_LENGTH) || fallback);
}
