#!/usr/bin/env node
import { runCommand } from "./app/program.js";
import { codeOf, Failure, messageOf, UsageError } from "./command/errors.js";
import { fileError } from "./command/files.js";
import { ProcessShell } from "./command/shell.js";

const shell = new ProcessShell();

function report(error: unknown): void {
  const expected = error instanceof UsageError || error instanceof Failure;
  const detail = process.env.ARCADE_DEBUG && error instanceof Error ? error.stack : messageOf(error);
  shell.tell(
    expected ? `arcade: ${error.message}` : `arcade: unexpected error: ${detail}\nARCADE_DEBUG=1 shows where.`,
  );
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

process.stdout.on("error", (error) => {
  // A closed pipe only means that its reader has seen enough.
  if (codeOf(error) !== "EPIPE") report(fileError("write", "standard output", error));
  process.exit();
});
// Notices that cannot be written are no reason to end a match or a server.
process.stderr.on("error", () => {});
process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

async function openMenu(): Promise<void> {
  const [{ runMenu }, { loadMenuEntries }] = await Promise.all([
    import("./menu/menu.js"),
    import("./app/menu-entries.js"),
  ]);
  await runMenu(shell, await loadMenuEntries(), runCommand);
}

const args = process.argv.slice(2);
try {
  if (args.length === 0 && shell.interactive) await openMenu();
  else await runCommand(args, shell);
} catch (error) {
  report(error);
}
