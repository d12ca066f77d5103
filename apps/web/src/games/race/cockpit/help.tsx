import type { VNode } from "preact";
import { HelpList } from "../../../common/help-list.js";
import { Legend } from "./pad.js";

export function Help(): VNode {
  return (
    <>
      <p>
        Be first over the chequered line, along its arrows. A car keeps its velocity: each move repeats the last one,
        and you may change that by one square each way. So you have nine landing cells, and must brake before a bend.
      </p>
      <Legend />
      <HelpList
        title="Driving"
        rows={{
          Mouse: "Click a landing cell. One that leads to a crash takes a second click.",
          Touch:
            "Tap a landing cell or its button, then tap it again or tap Go. Only Go plays one that leads to a crash.",
          Keys: "1 to 9, as on a keypad, or the arrows choose. Enter or Space plays.",
          Look: "Drag to pan. Pinch, turn the wheel, or press + and - to zoom. Map (M) shows the whole track.",
        }}
      />
      <HelpList
        title="After a race"
        rows={{
          Review:
            "Badges show what each costly move cost, and the green line what was better. Tap one, or press ← and →, to look closer. A tap beside them, or M, shows all again.",
          "Retry move (A)": "Goes back to just before that move, as practice.",
        }}
      />
      <HelpList
        title="In a room"
        rows={{
          Start: "The race starts when all are Ready, or soon after the first one is.",
          Clock:
            "If your time runs out, a safe move is played for you. After three in a row the computer drives, until you take the wheel.",
        }}
      />
      <HelpList
        title="Outside a room"
        rows={{
          "Hint (I)": "Shows the fastest way home from here, and selects its first move.",
          "Undo (U)": "Takes back your last move, even a crash.",
          "Ghost (G)":
            "Drives your record beside you, or the run that came with a link, or else the best possible lap.",
          "Best line (B)": "Puts the best possible lap in the place of that run.",
          "Time trial": "One car alone, for a medal and a record. A hint, an undo or the best line makes it practice.",
          Share: "Makes a link that holds the track and, after the race, your run for a friend to beat.",
        }}
      />
    </>
  );
}
