import { countStreak, type RaceEntry } from "@arcade/play/profile";
import { formatResult, openEntry, SearchService, toRun } from "@arcade/play/race";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CopyLink } from "../../../common/copy-link.js";
import { getToday, keeper } from "../../../common/profile.js";
import { Sheet } from "../../../common/sheet.js";
import { startThread } from "../board/threads.js";

/** A result to paste. Until there is a text, the sheet shows `note`. */
export function ResultSheet({ text, note, close }: { text?: string; note?: string; close(): void }): VNode {
  return (
    <Sheet title="Your result" close={close}>
      <div class="race-line-up">
        {text ? (
          <CopyLink link={text} label="The result" action="Copy result" hint="It gives away nothing of your route." />
        ) : (
          <p role="status">{note}</p>
        )}
      </div>
    </Sheet>
  );
}

/** The result of today's best run, reviewed again from its record. */
export function DailyResult({ entry, close }: { entry: RaceEntry; close(): void }): VNode {
  const [shown, show] = useState<{ text?: string; note?: string }>({ note: "Reviewing your run…" });
  useEffect(() => {
    const track = openEntry(entry);
    if (!track) return show({ note: "The record does not hold its track." });
    const searches = new SearchService(startThread);
    searches.review(track, { obstacles: [] }, toRun(entry, entry.car).moves, []).then(
      (review) => show({ text: formatResult(entry.track, review, countStreak(keeper.profile, getToday())) }),
      (error: Error) => show({ note: `The search failed: ${error.message}` }),
    );
    return () => searches.close();
  }, [entry.run]);
  return <ResultSheet {...shown} close={close} />;
}
