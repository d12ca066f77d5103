import type { Action, MatchEvent } from "@arcade/rope-sim";

/** How long each event stays on screen at normal speed, in ms. A trial takes about 4.5 s. */
const HOLD_MS: Readonly<Record<Action, number>> = {
  openMatch: 900,
  announceNewGame: 900,
  callTrial: 250,
  callContestants: 120,
  followCoachAdvice: 110,
  informReferee: 150,
  startTrial: 400,
  getReady: 50,
  assertTrialDecision: 1100,
  seatDown: 60,
  reviewNotes: 120,
  declareGameWinner: 2200,
  declareMatchWinner: 600,
};

/** How long all six strain before the referee's decision shows, in ms. */
const STRUGGLE_MS = 800;

/** How long to show an event before the next, in milliseconds, for a match to go at a pace fit for watching. */
export function holdMs(event: MatchEvent, next?: MatchEvent): number {
  return HOLD_MS[event.action] + (next?.action === "assertTrialDecision" ? STRUGGLE_MS : 0);
}
