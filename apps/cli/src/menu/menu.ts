import { Failure, UsageError } from "../command/errors.js";
import type { Shell } from "../command/shell.js";
import { withProfile } from "../profile/with-profile.js";
import { notify } from "../terminal/dialogs.js";
import type { MenuEntry } from "./entry.js";
import { MenuScreen } from "./screen.js";

type CommandRunner = (args: readonly string[], shell: Shell) => Promise<void>;

/** Shows the menu, runs what is chosen, and comes back to the menu until the person quits. */
export function runMenu(shell: Shell, entries: readonly MenuEntry[], run: CommandRunner): Promise<void> {
  return withProfile(shell, (keeper) => {
    const menu = new MenuScreen(entries, keeper);
    const shellInMenu: Shell = {
      interactive: true,
      inMenu: true,
      screen: (use) => shell.screen(use),
      tell(message, brief = message) {
        if (!menu.notices.includes(brief)) menu.notices.push(brief);
        shell.tell(message);
      },
    };
    return shell.screen(async (terminal) => {
      for (let command = await menu.ask(terminal); command; command = await menu.ask(terminal)) {
        menu.notices = [];
        const { name } = keeper.profile;
        menu.remember();
        // The command reads the profile anew, and must not find a name that has just been cleared.
        if (name && !keeper.profile.name) await keeper.settle();
        try {
          await run(command, shellInMenu);
        } catch (error) {
          if (!(error instanceof UsageError || error instanceof Failure)) throw error;
          await notify(terminal, "That did not work", error.message);
        }
        // One game's outcome is not the outcome of the menu.
        process.exitCode = 0;
        await keeper.load();
      }
    });
  });
}
