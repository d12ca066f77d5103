import { awardMedal, type Loss, type Review } from "@arcade/racetrack";
import { count } from "../../common/index.js";
import { nameMove } from "../turn/choice.js";

/** Squares in a pasted result, each for an equal part of the run. */
const SQUARES = 10;

const MEDAL_SIGNS = { perfect: "🏆", gold: "🥇", silver: "🥈", bronze: "🥉" };

/** The review in one sentence. */
export function describeReview({ outcome, moves, best, losses }: Review): string {
  if (best === null) return "There was no way to the finish.";
  const fatal = losses.find(({ cost }) => cost === null);
  if (outcome === "crash" && fatal?.move === moves) return `Crashed on move ${moves}; until then there was a way home.`;
  if (fatal) return `${outcome === "crash" ? `Crashed on move ${moves}. ` : ""}No way home after move ${fatal.move}.`;
  const lost = losses.reduce((sum, { cost }) => sum + (cost ?? 0), 0);
  if (outcome !== "finish") return `Not finished after ${count(moves, "move")}, with ${lost || "none"} lost so far.`;
  if (lost === 0) return `${count(moves, "move")}, and not one lost.`;
  return `${count(moves, "move")}: ${lost} lost in ${count(losses.length, "place")}, against the best of ${best}.`;
}

/** "Move 12: coast cost 2 moves; up-left was better." */
export function describeLoss({ move, cost, played, better, blocked }: Loss): string {
  const name = nameMove(played);
  const harm = cost === null ? `after ${name} there was no way home` : `${name} cost ${count(cost, "move")}`;
  const advice = blocked ? "another car was in the way" : `${nameMove(better)} was better`;
  return `Move ${move}: ${harm}; ${advice}.`;
}

/** A finished run for friends. It tells when time was lost, and nothing of the route. */
export function formatResult(name: string, { moves, best, losses }: Review, streak = 0): string {
  const medal = best === null ? null : awardMedal(moves, best);
  const parts = Array.from({ length: Math.min(SQUARES, moves) }, () => 0);
  for (const { move, cost } of losses) parts[Math.floor(((move - 1) * parts.length) / moves)] += cost ?? 0;
  return [
    `Arcade Racetrack, ${name}`,
    `${medal ? `${MEDAL_SIGNS[medal]} ${medal}` : "🏁 finished"}: ${count(moves, "move")} (best possible ${best})`,
    parts.map((lost) => (lost === 0 ? "🟩" : lost === 1 ? "🟨" : "🟥")).join(""),
    ...(streak > 1 ? [`Streak: ${streak} days`] : []),
  ].join("\n");
}
