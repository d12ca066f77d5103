import { COACHES, RopeError, SETTINGS, type Settings } from "@arcade/rope-sim";
import { parseSettings } from "@arcade/rope-sim/internal";
import { type Command, Option } from "commander";
import { UsageError } from "../../../command/errors.js";
import { readSettings, seedOption, withList, withSettings } from "../../../command/options.js";

/** What decides a match, besides its coaches. */
export interface RuleOptions {
  shift?: Settings["shift"];
  stopWhenDecided?: boolean;
  seed?: number;
  set?: string[];
}

export const COMPUTER_COACH_HELP = {
  ...Object.fromEntries(Object.entries(COACHES).map(([name, { description }]) => [name, description])),
  FILE: "your own, in any language; `arcade bot new rope` writes one",
  "run:COMMAND": "your own, started by that command",
};

const COACH_HELP = {
  ...COMPUTER_COACH_HELP,
  human: "you: on screen, or three numbers a line on standard input",
};

/** Adds the flags of `RuleOptions`, and the coaches and settings to the help. */
export function withRules(command: Command, coaches: Readonly<Record<string, string>> = COACH_HELP): Command {
  command
    .addOption(new Option("--shift <rule>", "how far a trial moves the mark").choices(["proportional", "unit"]))
    .option("--stop-when-decided", "end the match at 2-0")
    .addOption(seedOption());
  return withSettings(withList(command, "Coaches", coaches), SETTINGS);
}

export function readRules({ set, shift, stopWhenDecided }: RuleOptions): Settings {
  const flags = { ...(shift && { shift }), ...(stopWhenDecided && { stopWhenDecided }) };
  try {
    return parseSettings({ ...readSettings(SETTINGS, set), ...flags });
  } catch (error) {
    throw error instanceof RopeError ? new UsageError(`--set: ${error.message}`) : error;
  }
}
