import { LEVELS, type Level, type Mode, SETTINGS, type Settings } from "@arcade/agar-engine";
import { MODE_NAMES, SEATS } from "@arcade/agar-engine/internal";
import { type Command, Option } from "commander";
import { type TimeLimitFlag, timeLimitOption } from "../../../bots/time-limit.js";
import { UsageError } from "../../../command/errors.js";
import { drawSeed, readSettings, repeatable, seedOption, wholeNumber, withSettings } from "../../../command/options.js";

/** The options that `withMatchOptions` adds, as commander gives them. */
export interface MatchFlags extends TimeLimitFlag {
  bots: number;
  level: Level;
  mode: Mode;
  bot?: string[];
  teams?: number;
  ffa?: boolean;
  seconds?: string;
  seed?: number;
  set?: string[];
}

export interface MatchSetup {
  seed: number;
  bots: number;
  /** Only those that were given, so that the rest can follow the match's size. */
  settings: Partial<Settings>;
}

export function modeOption(): Option {
  return new Option("--mode <mode>", "the rules: in comeback, whoever leads melts")
    .choices(MODE_NAMES)
    .default("classic");
}

/** Adds the options of every command that starts a match, in which `people` take seats beside the bots. */
export function withMatchOptions(command: Command, people: number): Command {
  return withBuiltInMatchOptions(command, people)
    .option("--bot <bot>", "add a bot of your own: a file, or run:COMMAND (repeatable)", repeatable)
    .addOption(timeLimitOption());
}

/** The same, without users' bots. */
export function withBuiltInMatchOptions(command: Command, people: number): Command {
  const { teams, seconds } = SETTINGS;
  command
    .option("--bots <n>", "number of built-in bots", wholeNumber(0, SEATS.max - people), SEATS.default - people)
    .addOption(new Option("--level <level>", "how well they play").choices(LEVELS).default("normal"))
    .addOption(modeOption())
    .option("--teams <n>", `number of teams (default: ${teams.default})`, wholeNumber(teams.min ?? 0, teams.max ?? 0))
    .addOption(new Option("--ffa", "free-for-all: each player is a team").conflicts("teams"))
    .option("--seconds <s>", `length of the match (default: ${seconds.default})`)
    .addOption(seedOption());
  return withSettings(command, SETTINGS);
}

export function readMatchFlags({ bots, teams, ffa, seconds, seed = drawSeed(), set }: MatchFlags): MatchSetup {
  const settings = readSettings(SETTINGS, set);
  if (teams !== undefined) settings.teams = teams;
  if (ffa) settings.freeForAll = true;
  if (seconds !== undefined) {
    settings.seconds = Number(seconds);
    if (Number.isNaN(settings.seconds)) throw new UsageError(`--seconds ${seconds}: give a number, such as 60`);
  }
  return { seed, bots, settings };
}
