import type { Command } from "commander";
import { withExamples } from "../../../command/options.js";
import type { Shell } from "../../../command/shell.js";
import { definePlay } from "./play.js";

/** Whether the words after `rope` start a match, and ask for no list of commands. */
function onlyPlays(words: readonly string[]): boolean {
  return words.length > 0 && /^--\w/.test(words[0]) && !words.includes("--help") && !words.includes("-h");
}

export async function define(command: Command, shell: Shell, words: readonly string[]): Promise<void> {
  definePlay(command.command("play", { isDefault: true }), shell);
  // No process of a match starts before all this is loaded.
  if (!onlyPlays(words)) (await import("./subcommands.js")).defineSubcommands(command, shell);
  withExamples(command, "arcade rope --coach1 human", "arcade rope play --help");
}
