import { countResults, describeLadder, describeTally, LADDER, suggestCoach } from "@arcade/play/profile";
import { COACHES } from "@arcade/rope-sim";
import type { JSX } from "preact";
import { profile } from "../common/profile.js";
import { Sheet } from "../common/sheet.js";
import type { Visit } from "../state/visit.js";

/** The Rope's built-in coaches from the easiest, each with the person's record and a button to play it. */
export function Ladder({ visit, close }: { visit: Visit; close(): void }): JSX.Element {
  const next = suggestCoach(profile.value);
  return (
    <Sheet title="The Rope's ladder" close={close}>
      <p class="muted">{describeLadder(profile.value)}</p>
      <ol class="ladder">
        {LADDER.map((coach) => {
          const tally = countResults(profile.value, `rope/${coach}`);
          return (
            <li key={coach} data-beaten={tally.won > 0}>
              <div>
                <b>{coach}:</b> {describeTally(tally)}
                <small class="muted">{COACHES[coach].description}</small>
              </div>
              <button
                type="button"
                class={coach === next ? "primary" : ""}
                autofocus={coach === next}
                onClick={() => visit.playSolo("rope", { "Coach 2": coach })}
              >
                Play<span class="sr-only"> {coach}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}
