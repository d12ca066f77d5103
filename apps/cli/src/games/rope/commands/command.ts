import type { Command } from "commander";
import { withExamples } from "../../../command/options.js";
import type { Shell } from "../../../command/shell.js";
import { defineCheck } from "../teaching/check.js";
import { defineExplore } from "../teaching/explore.js";
import { defineReplay } from "../teaching/replay.js";
import { defineNode } from "./node.js";
import { definePlay } from "./play.js";
import { defineTournament } from "./tournament.js";

export function define(command: Command, shell: Shell): void {
  definePlay(command.command("play", { isDefault: true }), shell);
  defineTournament(command.command("tournament"));
  defineNode(command.command("node"), shell);
  defineCheck(command.command("check"));
  defineReplay(command.command("replay"), shell);
  defineExplore(command.command("explore"));
  withExamples(command, "arcade rope --coach1 human", "arcade rope play --help");
}
