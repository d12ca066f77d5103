import { RopeError } from "../common/error.js";
import { randomStream } from "../common/random.js";
import { type Chooser, randomChooser } from "../sync/scheduler.js";
import { pctChooser } from "./pct.js";

/** All that decides one run. Without `pct`, every runnable task has the same chance at every step. */
export interface Schedule {
  readonly seed: number;
  readonly pct: { readonly changes: number; readonly steps: number } | null;
}

/** Raise it whenever a token would run another schedule than it did: a change to a chooser or to the scheduler. */
const VERSION = 1;
const TOKEN = /^v\d+-(?:random|pct(\d)x(\d{1,7}))-(\d{1,10})$/;

/** A fresh chooser that makes this schedule's choices. */
export function createChooser({ seed, pct }: Schedule): Chooser {
  const random = randomStream(seed, "schedule");
  return pct ? pctChooser(random, pct.changes, pct.steps) : randomChooser(random);
}

/** The schedule as one word that is safe in a shell. */
export function formatToken({ seed, pct }: Schedule): string {
  return `v${VERSION}-${pct ? `pct${pct.changes}x${pct.steps}` : "random"}-${seed}`;
}

/** Reads a token, or throws a `RopeError`. */
export function parseToken(text: string): Schedule {
  const token = text.trim();
  const version = /^v(\d+)-/.exec(token)?.[1];
  if (version !== undefined && Number(version) !== VERSION) {
    throw new RopeError("bad-token", `the token is of version ${version}, and only ${VERSION} is known: explore again`);
  }
  const [, changes, steps, seed] = TOKEN.exec(token) ?? [];
  if (seed === undefined || Number(seed) >= 2 ** 32) {
    throw new RopeError("bad-token", `${JSON.stringify(text)} is no token: copy one whole, such as v1-pct2x900-12345`);
  }
  return { seed: Number(seed), pct: changes ? { changes: Number(changes), steps: Number(steps) } : null };
}
