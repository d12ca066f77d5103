import { COACHES, RopeError, SETTINGS, type Settings } from "@arcade/rope-sim";
import { parseSettings } from "@arcade/rope-sim/internal";
import { type Command, Option } from "commander";
import { UsageError } from "../../../command/errors.js";
import { readSettings, seedOption, withSettings } from "../../../command/options.js";

/** What decides a match, besides its coaches. */
export interface RuleOptions {
  shift?: Settings["shift"];
  stopWhenDecided?: boolean;
  seed?: number;
  set?: string[];
}

export const COMPUTER_COACH_HELP = {
  ...Object.fromEntries(Object.entries(COACHES).map(([name, { description }]) => [name, description])),
  "FILE.mjs": "your own: a module whose default export is (view) => a trio",
};

const COACH_HELP = {
  ...COMPUTER_COACH_HELP,
  human: "you: on screen, or three numbers a line on standard input",
};

/** Adds a list of names and their meanings to a command's help. */
export function withList(command: Command, title: string, list: Readonly<Record<string, string>>): Command {
  const width = Math.max(...Object.keys(list).map((name) => name.length));
  const lines = Object.entries(list).map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`);
  return command.addHelpText("after", ["", `${title}:`, ...lines].join("\n"));
}

export function coachOption(flag: string, description: string): Option {
  return new Option(`${flag} <coach>`, description);
}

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
