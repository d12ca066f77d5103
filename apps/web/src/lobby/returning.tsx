import { countResults, describeDaily, describeLadder, describeTally, LADDER, suggestCoach } from "@arcade/play/profile";
import { COACHES } from "@arcade/rope-sim";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getToday, profile } from "../common/profile.js";
import { Sheet } from "../common/sheet.js";
import type { Visit } from "../state/visit.js";

/** The Rope's built-in coaches from the easiest, each with the person's record and a button to play it. */
function Ladder({ visit, close }: { visit: Visit; close(): void }): JSX.Element {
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

/** What there is to come back for: the daily track, the ladder and the records. */
export function Returning({ visit }: { visit: Visit }): JSX.Element {
  const [showsLadder, setShowsLadder] = useState(false);
  const today = getToday();
  const isDone = profile.value.race.some(({ day }) => day === today);
  return (
    <section class="card returning">
      <div>
        <h2>Daily track</h2>
        <p class="muted">{describeDaily(profile.value, today)}</p>
      </div>
      <div class="actions">
        <button type="button" class={isDone ? "" : "primary"} onClick={() => visit.pickTrack("daily")}>
          {isDone ? "Drive again" : "Drive it"}
        </button>
        {isDone && (
          <button type="button" class="primary" onClick={() => visit.pickTrack("result")}>
            Your result
          </button>
        )}
      </div>
      <div class="actions">
        <button type="button" onClick={() => setShowsLadder(true)}>
          Rope ladder
        </button>
        <button type="button" onClick={() => visit.showRecords()}>
          Records
        </button>
      </div>
      {showsLadder && <Ladder visit={visit} close={() => setShowsLadder(false)} />}
    </section>
  );
}
