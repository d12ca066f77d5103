import { cleanText, NAME_LENGTH } from "@arcade/protocol/internal";
import { InvalidArgumentError, Option } from "commander";

export const DEFAULT_NAME = "Player";

function readName(text: string): string {
  const name = cleanText(text, NAME_LENGTH);
  if (name === "") throw new InvalidArgumentError("Give a name with at least one visible character.");
  return name;
}

export function nameOption(description: string): Option {
  return new Option("--name <name>", description).argParser(readName).default(DEFAULT_NAME);
}
