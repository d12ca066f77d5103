import type { Doubt, Findings, ReportFinding } from "./findings.js";
import { findGaps } from "./gaps.js";
import type { MatchRecord } from "./record.js";
import { judgeResults } from "./results.js";
import type { Rules } from "./sentences.js";
import { judgeTrials, type Reading } from "./trials.js";

interface Judgement {
  readonly faults: Parameters<ReportFinding>[];
  readonly doubts: Doubt[];
  /** How many faults there are of each code that depends on the sign. */
  readonly tally: number[];
}

function judgeAs(record: MatchRecord, reading: Reading): Judgement {
  const faults: Parameters<ReportFinding>[] = [];
  judgeTrials(record, reading, (...fault) => faults.push(fault));
  const doubts = judgeResults(record, reading, (...fault) => faults.push(fault));
  const tally = ["mark-direction", "game-result", "match-result"].map(
    (kind) => faults.filter(([code]) => code === kind).length,
  );
  return { faults, doubts, tally };
}

/** Judges a match that has been read to its end. Returns the sign that its marks were read with. */
export function judgeMatch(record: MatchRecord, rules: Rules, findings: Findings): Reading["sign"] {
  const gaps = findGaps(record, rules);
  for (const [game, { line, reason }] of gaps) {
    findings.doubt(line, `game ${game.number ?? record.played.indexOf(game) + 1} cannot be checked: ${reason}`);
  }
  const usual = judgeAs(record, { rules, gaps, sign: 1 });
  const mirrored = rules.stated ? usual : judgeAs(record, { rules, gaps, sign: -1 });
  // A log whose marks and results both favour the weaker trio is wrong in either reading, and keeps the usual one.
  const gains = usual.tally.map((count, kind) => count - mirrored.tally[kind]);
  const sign = Math.min(...gains) >= 0 && Math.max(...gains) > 0 ? -1 : 1;
  const { faults, doubts } = sign < 0 ? mirrored : usual;
  for (const fault of faults) findings.report(...fault);
  for (const doubt of doubts) findings.doubt(...doubt);
  return sign;
}
