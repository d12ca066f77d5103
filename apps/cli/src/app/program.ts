import { Command, CommanderError } from "commander";
import { version } from "../../../../package.json";
import { UsageError } from "../command/errors.js";
import { releaseClaims } from "../command/file-claims.js";
import type { Shell } from "../command/shell.js";
import type { TopCommand } from "../command/top-command.js";
import { GAMES } from "../games/table.js";

const TOP_COMMANDS: Readonly<Record<string, TopCommand>> = {
  ...GAMES,
  serve: { summary: "host rooms of all three games for others", loadCommand: () => import("./serve.js") },
  join: { summary: "play or watch on a server", loadCommand: () => import("./join.js") },
  bot: { summary: "start a bot of your own, or check one", loadCommand: () => import("./bot.js") },
  records: { summary: "show, export or import your records", loadCommand: () => import("./records.js") },
};

const EXAMPLES = `
Examples:
  arcade                 open the menu
  arcade agar --ffa      play Agar, everyone for themselves
  arcade rope --seed 7   watch a match of the Game of the Rope
  arcade race daily      drive the track of the day
  arcade race --help     see what Racetrack can do`;

/** Runs one command line. Bad usage is thrown as a `UsageError`. */
export async function runCommand(args: readonly string[], shell: Shell): Promise<void> {
  releaseClaims();
  const program = new Command("arcade")
    .description("Three classic games. Without a command, it opens the menu.")
    .version(version)
    .addHelpText("after", EXAMPLES)
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const chosen = args[0] === "help" ? args[1] : args[0];
  for (const [name, { summary, loadCommand }] of Object.entries(TOP_COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === chosen) await (await loadCommand()).define(command, shell, args.slice(args.indexOf(name) + 1));
  }
  if (args.length === 0) return program.outputHelp();
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    throw new UsageError(`${describeCause(error, program)}\nAdd --help to see what the command takes.`);
  }
}

function describeCause({ code, message }: CommanderError, program: Command): string {
  if (code === "commander.help") return "there is no such command";
  return (code === "commander.excessArguments" && strayWord(program)) || message.replace(/^error: /, "");
}

/** Commander only counts surplus words, and takes a mistyped command for an argument of the default one. */
function strayWord(command: Command): string | undefined {
  if (command.commands.length > 0) return command.commands.map(strayWord).find(Boolean);
  const { args, registeredArguments, parent } = command;
  const word = args.at(registeredArguments.length);
  if (word === undefined) return undefined;
  if (parent?.args[0] !== word) return `unexpected argument '${word}'`;
  const names = parent.commands.map((sibling) => sibling.name());
  return `unknown command '${word}': ${parent.name()} has ${names.join(", ")}`;
}
