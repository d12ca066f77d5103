import type { Command } from "commander";
import type { Shell } from "./shell.js";

/** A word that may follow `arcade`. */
export interface TopCommand {
  summary: string;
  /** Loads the function that gives the command its subcommands, options and action. */
  loadCommand(): Promise<{ define(command: Command, shell: Shell): void }>;
}
