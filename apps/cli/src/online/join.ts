import { parseLink } from "@arcade/protocol";
import type { Command } from "commander";
import { Failure, messageOf, UsageError } from "../command/errors.js";
import { withExamples } from "../command/options.js";
import type { Shell } from "../command/shell.js";
import type { Terminal } from "../terminal/terminal.js";
import { askForAddress } from "./address-prompt.js";
import { nameOption } from "./name-option.js";
import { visit } from "./visit.js";

interface JoinFlags {
  name: string;
  watch?: boolean;
}

export function define(command: Command, shell: Shell): void {
  command
    .argument("[url]", "a server's address or a room's link (default: asked for)")
    .addOption(nameOption("the name that others see"))
    .option("--watch", "watch rooms without taking a seat")
    .action((url: string | undefined, flags: JoinFlags) => join(url, flags, shell));
  withExamples(command, "arcade join 192.168.1.20 --name Ada", "arcade join http://localhost:8080/r/CODE --watch");
}

function join(url: string | undefined, flags: JoinFlags, shell: Shell): Promise<void> {
  if (url === undefined) return shell.screen((terminal) => askAndVisit(terminal, flags));
  try {
    parseLink(url);
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  return shell.screen((terminal) => visit(terminal, { ...flags, url }));
}

/** An address that leads nowhere comes back to be corrected. */
async function askAndVisit(terminal: Terminal, flags: JoinFlags): Promise<void> {
  let url = await askForAddress(terminal);
  while (url !== null) {
    try {
      return await visit(terminal, { ...flags, url });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      url = await askForAddress(terminal, url, error.message);
    }
  }
}
