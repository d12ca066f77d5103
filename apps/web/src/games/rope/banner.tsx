import { describeVerdict, type OnlineRope } from "@arcade/play/rope";
import type { Snapshot, Team } from "@arcade/rope-sim";
import { describeGame } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import "./banner.css";

/** The card that stands below the scene while a coach is awaited. */
export function Waiting({ rope, link }: { rope: OnlineRope; link: string }): VNode {
  return (
    <div class="rope-banner">
      <h2>{rope.waitingTitle}</h2>
      <p>Send this link to a friend:</p>
      <p class="rope-link">{link}</p>
      <small role="timer">{rope.nextMatchNote}</small>
    </div>
  );
}

interface ResultProps {
  readonly rope: OnlineRope;
  readonly snapshot: Snapshot;
  readonly side: Team | undefined;
}

/** Who won, and how. */
export function Result({ rope, snapshot, side }: ResultProps): VNode {
  return (
    <div class="rope-banner">
      <h2 aria-live="polite">{describeVerdict(snapshot, side)}</h2>
      {snapshot.games.map((game, index) => (
        <p key={game}>{describeGame(game, index + 1)}</p>
      ))}
      <small role="timer">{rope.nextMatchNote}</small>
    </div>
  );
}
