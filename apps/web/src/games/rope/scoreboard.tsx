import { formatPosition, type OnlineRope } from "@arcade/play/rope";
import type { MatchEvent, Team } from "@arcade/rope-sim";
import type { VNode } from "preact";
import { Activity } from "./activity.js";
import "./scoreboard.css";

function describeProgress(events: readonly MatchEvent[]): string {
  const snapshot = events.at(-1)?.snapshot;
  const settings = events[0]?.setup?.settings;
  if (!snapshot?.game || !settings) return "The match has not begun";
  const trial = snapshot.trial > 0 ? ` · Trial ${snapshot.trial} of ${settings.trials}` : "";
  return `Game ${snapshot.game} of ${settings.games}${trial} · Mark ${formatPosition(snapshot.position)}`;
}

function Corner({ rope, side }: { rope: OnlineRope; side: Team }): VNode {
  const { name, note } = rope.describeCoach(side);
  return (
    <p class={`rope-corner team-${side}`}>
      <strong>{name}</strong>
      <small>
        {note && <span>Team {side} · </span>}
        {note || `Team ${side}`}
      </small>
    </p>
  );
}

/** The coaches, the score, and how far the match has come. */
export function Scoreboard({ rope }: { rope: OnlineRope }): VNode {
  const snapshot = rope.events.at(-1)?.snapshot;
  return (
    <div class="rope-board">
      <Corner rope={rope} side={1} />
      <b class="rope-score">{(snapshot?.score ?? [0, 0]).join(" : ")}</b>
      <Corner rope={rope} side={2} />
      <p class="rope-progress">
        <span>{describeProgress(rope.events)}</span>
        {snapshot && <Activity who="Referee" state={snapshot.referee} />}
      </p>
    </div>
  );
}
