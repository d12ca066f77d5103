import type { LogLine } from "./lines.js";

/** What a result line says. `team` is as written (0, 1, 2, A or B), or null for a draw. */
export interface Claim {
  readonly line: LogLine;
  readonly team: string | null;
  readonly by: "knock out" | "points" | null;
  readonly trials: number | null;
  readonly score: readonly number[] | null;
}

/** The settings that a log states, by name. The checker judges by those listed here. */
export interface LogSettings {
  readonly games: number;
  readonly trials: number;
  readonly knockOut: number;
  readonly fatigue: number;
  readonly recovery: number;
  readonly stopWhenDecided: boolean;
  readonly [name: string]: number | boolean | string;
}

/** Stated apart from the simulation's defaults, so that those are checked too. */
export const STANDARD: LogSettings = {
  games: 3,
  stopWhenDecided: false,
  trials: 6,
  knockOut: 4,
  shift: "proportional",
  strengthPerUnit: 5,
  minStrength: 10,
  maxStrength: 19,
  maxImbalance: 2,
  fatigue: 1,
  recovery: 1,
};

/** The figures that a match is judged by. */
export interface Rules extends LogSettings {
  /** A log that states its settings is ours, and gets no allowance for a dialect. */
  readonly stated: boolean;
}

/** Others may stop at 2-0. */
export const COURSE_RULES: Rules = { ...STANDARD, stopWhenDecided: true, stated: false };

export type Sentence =
  | { readonly kind: "title" | "unreadable-result" }
  | { readonly kind: "heading"; readonly game: number }
  | { readonly kind: "game"; readonly game: number; readonly claim: Claim }
  | { readonly kind: "match"; readonly claim: Claim }
  | { readonly kind: "settings"; readonly version: number; readonly settings: LogSettings | null };

function parseClaim(text: string, line: LogLine): Claim | null {
  const team = /\bteam ?#?([012ab])\b/i.exec(text)?.[1].toUpperCase() ?? null;
  const drawn = /\b(draw|drawn|tie|tied)\b/i.test(text);
  if (!drawn && (team === null || !/\b(won|wins)\b/i.test(text))) return null;
  const trials = /\bin (\d+) trial/i.exec(text);
  const score = /\( ?(\d+) ?[-–:] ?(\d+) ?\)/.exec(text);
  const byPoints = /point/i.test(text) ? "points" : null;
  return {
    line,
    team: drawn ? null : team,
    by: /knock/i.test(text) ? "knock out" : byPoints,
    trials: trials && Number(trials[1]),
    score: score && [Number(score[1]), Number(score[2])],
  };
}

/** Null for settings that no match can have. */
function readSettings(text: string): LogSettings | null {
  const changes: Record<string, LogSettings[string]> = {};
  for (const [, name, word] of text.matchAll(/ (\w+)=(\S*)/g)) {
    if (!Object.hasOwn(STANDARD, name)) continue;
    if (!/^(true|false|0|[1-9]\d?|unit|proportional)$/.test(word)) return null;
    changes[name] = word === "unit" || word === "proportional" ? word : JSON.parse(word);
    if (typeof changes[name] !== typeof STANDARD[name]) return null;
  }
  const settings = { ...STANDARD, ...changes };
  return Math.min(settings.games, settings.trials, settings.knockOut) > 0 ? settings : null;
}

/** Reads a line that is no row, with single spaces between its words. Null for one that says nothing of the match. */
export function parseSentence(text: string, line: LogLine): Sentence | null {
  const version = /arcade-rope-log version=(\d*)/.exec(text)?.[1];
  if (version !== undefined) return { kind: "settings", version: Number(version), settings: readSettings(text) };
  if (/game of the rope/i.test(text)) return { kind: "title" };
  const game = /game ?#?(\d+)\b/i.exec(text);
  const claim = parseClaim(text, line);
  if (claim && /\bmatch\b/i.test(text)) return { kind: "match", claim };
  if (claim && game) return { kind: "game", game: Number(game[1]), claim };
  if (/^\W*(the )?(game ?#?\d+|match) .*\b(won|wins)\b/i.test(text)) return { kind: "unreadable-result" };
  return game && /(^|\s)game ?#?\d+\W*$/i.test(text) ? { kind: "heading", game: Number(game[1]) } : null;
}
