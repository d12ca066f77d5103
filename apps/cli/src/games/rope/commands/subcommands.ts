import type { Command } from "commander";
import type { Shell } from "../../../command/shell.js";
import { defineCheck } from "../teaching/check.js";
import { defineExplore } from "../teaching/explore.js";
import { defineReplay } from "../teaching/replay.js";
import { defineNode } from "./node.js";
import { defineTournament } from "./tournament.js";

/** All of `arcade rope` but the match itself. */
export function defineSubcommands(command: Command, shell: Shell): void {
  defineTournament(command.command("tournament"));
  defineNode(command.command("node"), shell);
  defineCheck(command.command("check"));
  defineReplay(command.command("replay"), shell);
  defineExplore(command.command("explore"));
}
