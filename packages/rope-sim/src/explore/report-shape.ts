import type { Action, Change } from "../game/events.js";

const FIELDS: Readonly<Record<Action, readonly string[]>> = {
  openMatch: [],
  announceNewGame: ["game"],
  callTrial: ["trial"],
  startTrial: [],
  assertTrialDecision: ["position"],
  declareGameWinner: [],
  declareMatchWinner: [],
  callContestants: ["team"],
  informReferee: ["team"],
  reviewNotes: ["team", "strengths"],
  followCoachAdvice: ["team", "number"],
  getReady: ["team", "number"],
  seatDown: ["team", "number", "strength"],
};

/** Refuses a report from untyped code whose fields are wrong, which the judge would else blame on another entity. */
export function checkReportShape(change: Change): void {
  const { action, ...rest } = { ...change };
  if (!Object.hasOwn(FIELDS, action)) {
    throw new Error(
      `report takes { action } with the name of an operation that reports, not ${JSON.stringify(change)}`,
    );
  }
  if (Object.keys(rest).sort().join() === FIELDS[action].toSorted().join()) return;
  throw new Error(
    `${action} must report { ${["action", ...FIELDS[action]].join(", ")} }, not ${JSON.stringify(change)}`,
  );
}
