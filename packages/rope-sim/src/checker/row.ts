import { CAST } from "./cast.js";
import { knownState } from "./vocabulary.js";

/** One row as written. `words` and `strengths` go by place in `CAST`; a figure that is not shown is null. */
export interface Row {
  readonly words: readonly string[];
  readonly strengths: readonly (number | null)[];
  readonly trial: number | null;
  readonly mark: number | null;
  readonly clock: readonly number[] | null;
}

/** 13 states and 10 strengths. */
const ENTITY_FIELDS = 23;
const PLACES = 3;
const FIGURE = /^([+-]?\d+|[#?_-]+)$/;

function figure(field: string): number | null {
  const value = Number(field);
  return Number.isInteger(value) ? value : null;
}

/** Puts back the states that were left blank. The strengths, which are always there, show where. */
function withBlanks(fields: readonly string[]): string[] {
  const full = [fields[0]];
  let words: string[] = [];
  for (const field of fields.slice(1)) {
    if (!/^\d+$/.test(field)) {
      words.push(field);
      continue;
    }
    const followsCoach = full.length === 1 || full.length === (ENTITY_FIELDS + 1) / 2;
    if (followsCoach && words.length < 2 && !knownState("coach", words[0] ?? "")) full.push("");
    else if (followsCoach) full.push(...words.splice(0, 1));
    full.push(...(words.length > 0 ? words : [""]), field);
    words = [];
  }
  return full;
}

/** Null where the fields are no whole row. What comes before the referee, such as a time stamp, is passed over. */
export function parseRow(fields: readonly string[]): Row | null {
  const dot = fields.indexOf(".");
  if (dot <= PLACES) return null;
  const left = fields.slice(0, dot - PLACES);
  const entities = left.length < ENTITY_FIELDS ? withBlanks(left) : left.slice(-ENTITY_FIELDS);
  const [trial = "", mark = "", ...rest] = fields.slice(dot + 1 + PLACES);
  if (entities.length !== ENTITY_FIELDS || !FIGURE.test(trial) || !FIGURE.test(mark)) return null;
  const words: string[] = [];
  const strengths: (number | null)[] = [];
  let at = 0;
  for (const { role } of CAST) {
    words.push(entities[at++]);
    if (role === "contestant" && !FIGURE.test(entities[at])) return null;
    strengths.push(role === "contestant" ? figure(entities[at++]) : null);
  }
  const counts = rest.map(Number);
  const clock = counts.length === CAST.length && counts.every(Number.isInteger) ? counts : null;
  return { words, strengths, trial: figure(trial), mark: figure(mark), clock };
}

/** Whether fields that are no row were meant as one, rather than as a header, a legend or a prompt. */
export function resemblesRow(fields: readonly string[]): boolean {
  if (fields.includes("SG") || fields.length < 2) return false;
  const states = fields.filter((field) => knownState("contestant", field)).length;
  if (knownState("referee", fields[0]) && knownState("coach", fields[1])) return true;
  return (states >= 2 || fields.includes(".")) && fields.filter((field) => /^\d+$/.test(field)).length >= 5;
}
