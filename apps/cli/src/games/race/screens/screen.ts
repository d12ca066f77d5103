import type { NextAction } from "@arcade/play/race";
import type { Shell } from "../../../command/shell.js";
import { notify } from "../../../terminal/dialogs.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { type RaceSettings, runRaces } from "../setup/races.js";
import { pick } from "./picker.js";
import { RaceView } from "./race-view.js";

/** The game on the full screen. */
export function runOnScreen(settings: RaceSettings, terminal: Terminal, shell?: Pick<Shell, "tell">): Promise<void> {
  const told = new Set<string>();
  const share = (result: string, copies: boolean): void => {
    if (copies) terminal.copy(result);
    if (!told.has(result)) shell?.tell(result, "Your result to paste is printed when you quit.");
    told.add(result);
  };
  return runRaces(
    settings,
    (session, ghost) =>
      terminal.show<NextAction>((stage) => new RaceView(session, stage, { ghost, keeper: settings.keeper, share })),
    {
      choose: (question) => pick(terminal, question),
      warn: (message) => notify(terminal, "That did not work", message),
    },
  );
}
