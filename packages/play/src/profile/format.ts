import * as v from "valibot";

const VERSION = 1;

/** Characters of a profile: some thousands of records, and within what a browser stores. */
export const MAX_PROFILE_LENGTH = 4_000_000;

/** Moves of a run that is kept. */
export const MAX_RUN_MOVES = 10_000;

/** Why a profile cannot be read, in words that go on from its name: "is damaged (...)". */
export class ProfileError extends Error {
  override readonly name = "ProfileError";
}

const text = v.pipe(v.string(), v.maxLength(500));
const amount = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const RaceEntry = v.object({
  /** What `identifyTrial` says of the track and the starting cell. */
  id: text,
  track: text,
  car: text,
  /** The moves, as keypad digits. */
  run: v.pipe(v.string(), v.maxLength(MAX_RUN_MOVES), v.regex(/^[1-9]+$/)),
  /** The fewest moves possible, or null if the game was left before they were found. */
  best: v.nullable(amount),
  /** The track's share code. A daily track needs none, and a huge one has none. */
  code: v.optional(v.string()),
  /** The date of a daily track that was finished on its own day. */
  day: v.optional(v.pipe(v.string(), v.isoDate())),
});

const Format = v.object({
  version: v.literal(VERSION),
  /** Drawn at random for each profile, and never imported. */
  id: text,
  name: text,
  choices: v.record(text, text),
  race: v.array(RaceEntry),
  /** Counts of results, by the profile in which they were earned. Each only grows, so a merge takes the larger. */
  tallies: v.record(text, v.record(text, amount)),
  /** Agar's largest sizes, from the largest. */
  sizes: v.array(v.object({ size: amount, date: text })),
});

/** The best run of one time trial. */
export type RaceEntry = v.InferOutput<typeof RaceEntry>;

/** All that the arcade remembers of a player, in a file or in a browser. */
export type Profile = v.InferOutput<typeof Format>;

export function createProfile(id: string): Profile {
  return { version: VERSION, id, name: "", choices: {}, race: [], tallies: {}, sizes: [] };
}

function checkLength({ length }: string): void {
  if (length > MAX_PROFILE_LENGTH) throw new ProfileError(`is too large (the limit is ${MAX_PROFILE_LENGTH / 1e6} MB)`);
}

/** Throws a `ProfileError`. */
export function parseProfile(source: string): Profile {
  checkLength(source);
  let data: unknown;
  try {
    data = JSON.parse(source.trim());
  } catch (cause) {
    throw new ProfileError("is damaged (it is cut short, or no JSON)", { cause });
  }
  if (v.is(v.object({ version: v.pipe(amount, v.minValue(VERSION + 1)) }), data)) {
    throw new ProfileError(`is from a newer Arcade (version ${data.version}; this one reads ${VERSION})`);
  }
  const result = v.safeParse(Format, data, { abortEarly: true });
  if (result.success) return result.output;
  throw new ProfileError(`is damaged, or no profile (at "${result.issues[0].path?.[0].key ?? "its start"}")`);
}

/** Throws a `ProfileError` rather than give text that could not be read back. */
export function formatProfile(profile: Profile): string {
  const source = `${JSON.stringify(profile, null, 1)}\n`;
  parseProfile(source);
  return source;
}
