import type { CoachState, ContestantState, Pair, RefereeState, Settings, Snapshot, Team } from "@arcade/rope-sim";
import { count } from "../common/index.js";
import { formatPosition } from "./commentary.js";

/** As 0xRRGGBB. */
export const TEAM_COLORS: Pair<number> = [0x5fafff, 0xff875f];

/** What each state of the life cycles means to a player who has not studied them. */
export const ACTIVITIES: Readonly<Record<RefereeState | CoachState | ContestantState, string>> = {
  SOM: "opening the match",
  SOG: "starting a game",
  TRD: "calling the teams",
  WTC: "judging the pull",
  EOG: "ending the game",
  EOM: "ending the match",
  WFRC: "waiting",
  AETM: "picking",
  WHTL: "watching",
  STB: "resting",
  SIP: "ready",
  DYB: "pulling",
};

/** The aim and its price, for the coach of `side` or else for a watcher. */
export function describeGoal({ knockOut, trials, fatigue, recovery }: Settings, side?: Team): Pair<string> {
  const way = side === 1 ? `left to ${formatPosition(-knockOut)}` : `right to ${formatPosition(knockOut)}`;
  const pull = side ? `Pull the mark ${way}` : `A team must pull the mark ${count(knockOut, "step")}`;
  return [
    `${pull}, or lead after ${count(trials, "trial")}.`,
    `The stronger three move it. A pull costs ${fatigue} strength, a rest gives ${recovery}.`,
  ];
}

/** How the match ended, for the coach of `side` or else for a watcher. */
export function describeVerdict({ winner }: Snapshot, side?: Team): string {
  if (winner === null) return "A draw";
  if (!side) return `Team ${winner} wins`;
  return winner === side ? "You win!" : "You lose";
}

/** What a help sheet says before the controls. */
export function describeRules(settings: Settings): string {
  const match = `Whoever wins more of the ${count(settings.games, "game")} wins the match.`;
  return [
    "You coach a tug-of-war team of five, and send three of them into each trial.",
    ...describeGoal(settings),
    match,
  ].join(" ");
}

/** Confirms a pick that has been sent. */
export function describeSent(trio: readonly number[], connected = true): string {
  const numbers = trio.toSorted().join(", ");
  return connected ? `Sent: ${numbers} pull next.` : `${numbers} go in once the line is back.`;
}
