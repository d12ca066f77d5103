import type { Command } from "commander";
import type { Shell } from "./shell.js";

/** A word that may follow `arcade`. */
export interface TopCommand {
  summary: string;
  /** Loads the function that gives the command its subcommands, options and action. `words` follow its name. */
  loadCommand(): Promise<{ define(command: Command, shell: Shell, words: readonly string[]): void | Promise<void> }>;
}
