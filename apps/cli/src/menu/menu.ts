import type { Shell } from "../command/shell.js";

export async function runMenu(shell: Shell): Promise<void> {
  shell.tell("The menu has no entries.");
}
