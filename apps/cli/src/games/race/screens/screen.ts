import type { NextAction } from "@arcade/play/race";
import { notify } from "../../../terminal/dialogs.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { type RaceSettings, runRaces } from "../setup/races.js";
import { pick } from "./picker.js";
import { RaceView } from "./race-view.js";

/** The game on the full screen. */
export function runOnScreen(settings: RaceSettings, terminal: Terminal): Promise<void> {
  return runRaces(
    settings,
    (session, ghost) => terminal.show<NextAction>((stage) => new RaceView(session, stage, ghost)),
    {
      choose: (question) => pick(terminal, question),
      warn: (message) => notify(terminal, "That did not work", message),
    },
  );
}
