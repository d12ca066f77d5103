import { describeVerdict, type OnlineRope } from "@arcade/play/rope";
import type { Snapshot, Team } from "@arcade/rope-sim";
import { describeGame } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import { useGameKeys } from "../../common/game-keys.js";
import { ProfileProblem } from "../../common/profile-problem.js";
import { LogButton } from "./logs.js";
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

export interface ResultProps {
  readonly rope: OnlineRope;
  readonly snapshot: Snapshot;
  readonly side: Team | undefined;
  readonly redraw: () => void;
  /** Null in a server's room, whose coaches are fixed. */
  readonly playCoach: ((coach: string) => void) | null;
}

/** Who won, and how. It stays until every coach is ready, so no key but R, N and a button's own takes it away. */
export function Result({ rope, snapshot, side, redraw, playCoach }: ResultProps): VNode {
  const log = rope.logs.at(-1);
  const { nextCoach } = rope;
  const climb = playCoach && nextCoach && (() => playCoach(nextCoach));
  function toggleReady(): void {
    rope.setReady(!rope.ready);
    redraw();
  }
  useGameKeys(({ key, repeat }) => {
    if (side === undefined || repeat) return false;
    const action = { r: toggleReady, n: climb }[key.toLowerCase()];
    action?.();
    return !!action;
  });
  return (
    <div class="rope-banner">
      <h2 aria-live="polite">{describeVerdict(snapshot, side)}</h2>
      {snapshot.games.map((game, index) => (
        <p key={game}>{describeGame(game, index + 1).replace("team ", "team\u00a0")}</p>
      ))}
      {rope.recordNote && <p class="muted">{rope.recordNote}</p>}
      {rope.recordNote && <ProfileProblem />}
      <div class="rope-actions">
        {side && (
          // The second click of a double click must not take the first back.
          <button
            type="button"
            class="primary"
            aria-keyshortcuts="R"
            aria-pressed={rope.ready}
            onClick={({ detail }) => detail < 2 && toggleReady()}
          >
            {rope.ready ? "✓ Ready" : "Next match"}
          </button>
        )}
        {climb && (
          <button type="button" aria-keyshortcuts="N" onClick={climb}>
            Play {nextCoach}
          </button>
        )}
        {log && (
          <LogButton key={log.number} name={log.name} load={() => rope.loadLog(log.number)}>
            Log of match {log.number}
          </LogButton>
        )}
      </div>
      <small role="timer">{rope.nextMatchNote}</small>
    </div>
  );
}
