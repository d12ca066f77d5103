import { GAME_OFFERS } from "@arcade/play/lobby";
import type { JSX } from "preact";
import { Sheet } from "../common/sheet.js";
import type { GameModule } from "../games/table.js";
import type { Stay } from "../state/stay.js";
import { Invite } from "./invite.js";
import "./sheets.css";

/** The sheet that the person has opened, if any. */
export function Sheets({ stay, module: { Help, Paused } }: { stay: Stay; module: GameModule }): JSX.Element | null {
  const sheet = stay.sheet.value;
  const exit = { resumes: stay.local !== null, close: () => stay.showSheet(null) };
  switch (sheet) {
    case null:
      return null;
    case "invite":
      return (
        <Sheet key={sheet} {...exit} title="Invite a friend">
          <Invite link={stay.room.link} />
        </Sheet>
      );
    case "pause":
      return (
        <Sheet key={sheet} {...exit} title="Paused">
          <p class="muted">The game waits for you.</p>
          {Paused && <Paused />}
        </Sheet>
      );
    case "help":
      return (
        <Sheet key={sheet} {...exit} title={GAME_OFFERS[stay.state.value.room.game].title}>
          <Help />
          <p class="sheet-keys muted">
            <kbd>H</kbd> shows this help, <kbd>{stay.local ? "P" : "T"}</kbd> {stay.local ? "pauses" : "opens the chat"}
            , and <kbd>Esc</kbd> goes back to the game.
          </p>
        </Sheet>
      );
  }
}
