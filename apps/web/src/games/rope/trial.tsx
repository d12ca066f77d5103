import type { JoinedRoom } from "@arcade/play/common";
import { describeSent, latestComment, type OnlineRope } from "@arcade/play/rope";
import type { Snapshot } from "@arcade/rope-sim";
import { NUMBERS, TEAMS, TRIO_SIZE } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useGameKeys } from "../../common/game-keys.js";
import { Bench } from "./bench.js";
import "./trial.css";

interface Props {
  readonly rope: OnlineRope;
  readonly room: JoinedRoom;
  readonly snapshot: Snapshot;
  readonly chosen: readonly number[];
  readonly redraw: () => void;
}

/** What the coach is to do or has just done, and otherwise what is happening. */
function describeMoment({ picker, sentTrio, events }: OnlineRope, connected: boolean): string {
  if (sentTrio) return describeSent(sentTrio, connected);
  if (!picker) return latestComment(events, events.length - 1);
  if (picker.complete) return `${picker.chosen.toSorted().join(", ")} are ready`;
  return picker.chosen.length === 0 ? "Pick three to pull" : `Pick ${TRIO_SIZE - picker.chosen.length} more`;
}

/** A match in play: the commentary or the call to pick, and both benches. */
export function Trial({ rope, room: { client, state }, snapshot, chosen, redraw }: Props): VNode {
  const { picker } = rope;
  const sendButton = useRef<HTMLButtonElement>(null);

  function toggle(number: number): void {
    rope.picker?.toggle(number);
    // Otherwise Enter, after a click, would take back the card that was clicked.
    if (rope.picker?.complete) sendButton.current?.focus({ preventScroll: true });
    redraw();
  }

  function send(): void {
    rope.picker?.send();
    redraw();
  }

  useGameKeys(({ key, repeat }) => {
    if (!rope.picker || repeat) return false;
    if (NUMBERS.includes(Number(key))) toggle(Number(key));
    else if (key === "Enter") send();
    else return false;
    return true;
  });

  return (
    <>
      <div class="rope-call" data-picking={!!picker}>
        {picker && (
          <span class="rope-clock" role="timer" aria-label="Seconds left to pick" data-hurry={picker.urgent}>
            {picker.clock.seconds}
          </span>
        )}
        <p>
          <strong role="status">{describeMoment(rope, client.status.state === "connected")}</strong>
          {picker && <small>Click the cards or press 1 to 5, then Enter.</small>}
        </p>
        {picker && (
          <button ref={sendButton} type="button" class="primary" aria-disabled={!picker.complete} onClick={send}>
            Send them in
          </button>
        )}
      </div>
      <div class="rope-benches">
        {TEAMS.map((side) => (
          <Bench
            key={side}
            side={side}
            team={snapshot.teams[side - 1]}
            thinking={state.ropeStatus?.coaches[side - 1].thinking ?? false}
            coach={side === state.side ? { picker, chosen, toggle } : undefined}
          />
        ))}
      </div>
    </>
  );
}
