import type { MatchEvent, Snapshot, TeamSnapshot } from "@arcade/rope-sim";
import { describeGame, describeMatch } from "@arcade/rope-sim/internal";

/** A position with its sign: "-2", "0", "+3". */
export function formatPosition(position: number): string {
  return position > 0 ? `+${position}` : String(position);
}

function trio({ rope }: TeamSnapshot): string {
  return [...rope].sort().join(" ");
}

function decision({ teams: [one, two], position }: Snapshot, before: number): string {
  if (position === before) return `A tie, ${one.pull} to ${two.pull}: the mark stays at ${formatPosition(position)}.`;
  const [team, winner, loser] = position < before ? [1, one, two] : [2, two, one];
  return `Team ${team} pulls harder, ${winner.pull} to ${loser.pull}: the mark moves to ${formatPosition(position)}.`;
}

/** A sentence on the event at this index, where it deserves one. */
export function commentOn(events: readonly MatchEvent[], index: number): string | null {
  const { action, snapshot } = events[index];
  const { teams, game, trial } = snapshot;
  switch (action) {
    case "openMatch":
      return "The teams take their benches.";
    case "announceNewGame":
      return `Game ${game} begins.`;
    case "callTrial":
      return `Trial ${trial}: the coaches pick.`;
    case "startTrial":
      return `Pull! Team 1 sends ${trio(teams[0])}, team 2 sends ${trio(teams[1])}.`;
    case "assertTrialDecision":
      return decision(snapshot, events[index - 1]?.snapshot.position ?? 0);
    case "declareGameWinner":
      return describeGame(snapshot.games[game - 1], game);
    case "declareMatchWinner":
      return describeMatch(snapshot);
    default:
      return null;
  }
}

/** The newest sentence up to this index. */
export function latestComment(events: readonly MatchEvent[], index: number): string {
  for (let at = index; at >= 0; at--) {
    const comment = commentOn(events, at);
    if (comment !== null) return comment;
  }
  return "";
}
