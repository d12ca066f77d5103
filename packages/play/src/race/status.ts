import type { RaceResult } from "@arcade/racetrack";
import { isWrongWay } from "@arcade/racetrack/internal";
import { count } from "../common/index.js";
import { describeHint, describeScore } from "./commentary.js";
import type { RaceController } from "./controller.js";
import { describeChoice, nameMove, type StatusLine, WRONG_WAY } from "./turn/choice.js";

/** Two lines: whose move it is and what the selected one does, or how the race goes, or how it ended. */
export function describeStatus(controller: RaceController): StatusLine[] {
  const { session, playback, selected } = controller;
  const { race } = session;
  if (race.result && !playback.sliding) return describeResult(race.result, controller);
  if (session.awaitsPerson) return describeChoice(race, selected);
  if (controller.driving) return [{ text: `Next move: ${nameMove(selected)}`, tone: "quiet" }, { text: "" }];
  return [
    { text: playback.paused ? "Paused" : "Racing", tone: "heading" },
    { text: `Speed x${playback.speed}`, tone: "quiet" },
  ];
}

/** Who won, and how the pupil did against its best line. */
function describeResult(result: RaceResult, { pupil, bestLap, rivalRun }: RaceController): StatusLine[] {
  const best = bestLap?.moves.length;
  const isBest = pupil.history.at(-1)?.outcome === "finish" && pupil.history.length === best;
  const ghost = rivalRun?.stops.at(-1)?.outcome === "finish" ? `; the ghost took ${rivalRun.moves.length}` : "";
  return [
    { text: `${result.kind === "none" ? "No winner" : `Winner: car ${result.winner}`}${ghost}`, tone: "result" },
    { text: best === undefined ? "" : describeScore(pupil, best), tone: isBest ? "best" : best ? undefined : "quiet" },
  ];
}

/** The most pressing thing to tell besides, if any. */
export function describeRemark({
  slowSearch,
  hints,
  playback,
  driving,
  session,
  pupil,
}: RaceController): StatusLine | null {
  if (slowSearch) {
    const { title, progress } = slowSearch;
    return { text: progress ? `${title}: ${count(progress.moves, "move")} deep…` : `${title}…`, tone: "busy" };
  }
  if (hints.hint) return { text: describeHint(hints.hint), tone: hints.hint.move ? "hint" : "warning" };
  if (playback.news) return { text: playback.news };
  return driving && isWrongWay(session.race, pupil) ? WRONG_WAY : null;
}
