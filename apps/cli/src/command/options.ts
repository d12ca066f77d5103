import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "./errors.js";

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

/** A parser for an option that may be given several times. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function jsonOption(): Option {
  return new Option("--json", "print the result as JSON");
}

export function seedOption(): Option {
  return new Option("--seed <n>", "the seed of all that is random (default: drawn, and reported)").argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );
}

/** A fresh seed, short enough to type again. */
export function drawSeed(): number {
  return randomInt(1_000_000);
}

/** Ends a command's help with examples. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`);
  return command.addHelpText("after", ["", examples.length > 1 ? "Examples:" : "Example:", ...lines].join("\n"));
}

/** Adds a list of names and their meanings to a command's help. */
export function withList(command: Command, title: string, list: Readonly<Record<string, string>>): Command {
  const width = Math.max(...Object.keys(list).map((name) => name.length));
  const lines = Object.entries(list).map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`);
  return command.addHelpText("after", ["", `${title}:`, ...lines].join("\n"));
}

type SettingValue = number | boolean | string;
type SettingsTable = Readonly<Record<string, { readonly default: SettingValue; readonly description: string }>>;

/** Adds `--set NAME=VALUE` to a command, and the settings to its help. */
export function withSettings(command: Command, table: SettingsTable): Command {
  const rows = Object.entries(table).map(([name, setting]) => [`${name}=${setting.default}`, setting.description]);
  command.option("--set <name=value>", "change one of the settings below (repeatable)", repeatable);
  return withList(command, "Settings, with their defaults", Object.fromEntries(rows));
}

/** Reads the values of `--set`, each as the type of its default. Their ranges are for the table's owner to check. */
export function readSettings(table: SettingsTable, pairs: readonly string[] = []): Record<string, SettingValue> {
  const settings: Record<string, SettingValue> = {};
  for (const pair of pairs) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (!name) throw new UsageError(`--set ${pair}: write it as NAME=VALUE`);
    if (!Object.hasOwn(table, name))
      throw new UsageError(`--set ${pair}: there is no setting "${name}"; --help lists them`);
    settings[name] = readValue(name, text, table[name].default);
  }
  return settings;
}

function readValue(name: string, text: string, example: SettingValue): SettingValue {
  if (typeof example === "string") return text;
  if (typeof example === "number" && text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  if (typeof example === "boolean" && (text === "true" || text === "false")) return text === "true";
  const wanted = typeof example === "number" ? `a number, such as ${example}` : "true or false";
  throw new UsageError(`--set ${name}=${text}: ${name} takes ${wanted}`);
}
