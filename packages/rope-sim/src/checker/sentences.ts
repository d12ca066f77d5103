/** What a result line says. `team` is as written (0, 1, 2, A or B), or null for a draw. */
export interface Claim {
  readonly line: number;
  readonly team: string | null;
  readonly by: "knock out" | "points" | null;
  readonly trials: number | null;
  readonly score: readonly number[] | null;
}

/** The figures that a match is judged by. */
export interface Rules {
  readonly games: number;
  readonly trials: number;
  readonly knockOut: number;
  readonly fatigue: number;
  readonly recovery: number;
  readonly stopWhenDecided: boolean;
  /** A log that states its settings is ours, and gets no allowance for a dialect. */
  readonly stated: boolean;
}

export const COURSE_RULES: Rules = {
  games: 3,
  trials: 6,
  knockOut: 4,
  fatigue: 1,
  recovery: 1,
  stopWhenDecided: true,
  stated: false,
};

export type Sentence =
  | { readonly kind: "title" }
  | { readonly kind: "heading"; readonly game: number }
  | { readonly kind: "game"; readonly game: number; readonly claim: Claim }
  | { readonly kind: "match"; readonly claim: Claim }
  | { readonly kind: "settings"; readonly version: number; readonly rules: Rules };

function parseClaim(text: string, line: number): Claim | null {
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

function parseSettings(text: string): Sentence {
  const figure = (name: string, fallback: number): number =>
    Number(new RegExp(` ${name}=(\\d+)`).exec(text)?.[1] ?? fallback);
  const rules = {
    games: figure("games", COURSE_RULES.games),
    trials: figure("trials", COURSE_RULES.trials),
    knockOut: figure("knockOut", COURSE_RULES.knockOut),
    fatigue: figure("fatigue", COURSE_RULES.fatigue),
    recovery: figure("recovery", COURSE_RULES.recovery),
    stopWhenDecided: !text.includes(" stopWhenDecided=false"),
    stated: true,
  };
  return { kind: "settings", version: figure("version", 1), rules };
}

/** Reads a line that is no row, with single spaces between its words. Null for one that says nothing of the match. */
export function parseSentence(text: string, line: number): Sentence | null {
  if (text.includes("arcade-rope-log version=")) return parseSettings(text);
  if (/game of the rope/i.test(text)) return { kind: "title" };
  const game = /game ?#?(\d+)\b/i.exec(text);
  const claim = parseClaim(text, line);
  if (claim && /\bmatch\b/i.test(text)) return { kind: "match", claim };
  if (claim && game) return { kind: "game", game: Number(game[1]), claim };
  return game && /(^|\s)game ?#?\d+\W*$/i.test(text) ? { kind: "heading", game: Number(game[1]) } : null;
}
