import { describeDaily } from "@arcade/play/profile";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getToday, profile } from "../common/profile.js";
import { useCode } from "../common/use-code.js";
import type { Visit } from "../state/visit.js";

function FetchedLadder(props: { visit: Visit; close(): void }): JSX.Element | null {
  const code = useCode(() => import("./ladder.js"));
  if (code === "loading") return null;
  if (code === "failed") return <p role="alert">The ladder could not be fetched. Reload once the site answers.</p>;
  return <code.Ladder {...props} />;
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
      {showsLadder && <FetchedLadder visit={visit} close={() => setShowsLadder(false)} />}
    </section>
  );
}
