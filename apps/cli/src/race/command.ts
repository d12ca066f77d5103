import type { Command } from "commander";
import type { Shell } from "../command/shell.js";

export function define(command: Command, _shell: Shell): void {
  command.command("play", { isDefault: true });
}
