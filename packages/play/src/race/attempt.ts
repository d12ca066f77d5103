import {
  awardMedal,
  type Car,
  MEDALS,
  type Medal,
  medalLimit,
  type Race,
  type Review,
  type Run,
} from "@arcade/racetrack";
import { count } from "../common/index.js";
import {
  addRun,
  countStreak,
  MAX_RUN_MOVES,
  type ProfileKeeper,
  type RaceEntry,
  toLocalDate,
} from "../profile/index.js";
import type { Watch } from "./search-worker.js";
import type { RaceSession } from "./session.js";
import { findEntry, makeEntry, toRun } from "./trial/entries.js";
import { formatResult } from "./trial/review-words.js";
import type { StatusLine } from "./turn/choice.js";

export interface AttemptOptions {
  /** Without it, nothing is recorded. */
  keeper?: ProfileKeeper;
  /** Default: whether the race has begun already, as nobody knows how it was driven so far. */
  practice?: boolean;
  /** The local date on which the race began. Default: the clock's. */
  today?: string;
}

/** A finished race that is opened again may be the very one that set the record. */
function isRunOf(record: RaceEntry, { turns, cars }: Race): boolean {
  return toRun(record, cars[0].id).moves.join() === turns.map(({ move }) => move).join();
}

/** What is at stake in one race, and what it earned. Full screens reach it through their controller. */
export class Attempt {
  /** The record as it stood before this race. */
  readonly record: RaceEntry | undefined;
  /** The fewest moves of a time trial, once known. */
  best: number | null;
  /** The review, once the race is over and `conclude` has found it. */
  review: Review | null = null;
  /** Once true, nothing more is earned. */
  practice: boolean;
  readonly keeper: ProfileKeeper | undefined;
  private readonly today: string;
  private entry: RaceEntry | undefined;

  constructor(
    private readonly session: RaceSession,
    { keeper, practice = session.race.turns.length > 0, today = toLocalDate(new Date()) }: AttemptOptions = {},
  ) {
    this.keeper = keeper;
    this.practice = practice;
    this.today = today;
    const record = keeper && this.isTrial ? findEntry(keeper.profile, session.race.track) : undefined;
    this.record = record && !isRunOf(record, session.race) ? record : undefined;
    this.best = record?.best ?? null;
  }

  /** Whether a person drives the only car. */
  get isTrial(): boolean {
    return this.session.race.cars.length === 1 && this.session.people.length === 1;
  }

  /** The player's best run so far. */
  get ownGhost(): Run | undefined {
    return this.record && toRun(this.record, this.session.race.cars[0].id);
  }

  get medal(): Medal | null {
    const moves = this.earnedMoves;
    return moves === null || this.best === null ? null : awardMedal(moves, this.best);
  }

  /** The result to paste, for a time trial that counted. */
  get resultToPaste(): string | null {
    if (this.earnedMoves === null || !this.review) return null;
    const streak = this.keeper && this.entry?.day ? countStreak(this.keeper.profile, this.today) : 0;
    return formatResult(this.session.name, this.review, streak);
  }

  /** The moves of a time trial that was finished, and not as practice. */
  private get earnedMoves(): number | null {
    const { result } = this.session.race;
    return this.isTrial && !this.practice && result?.kind === "finish" ? result.turns : null;
  }

  /** Stores a finish at once, so that leaving before the review loses nothing. Calling it again does no harm. */
  keepResult(): void {
    const moves = this.earnedMoves;
    if (this.entry || !this.keeper || moves === null || moves > MAX_RUN_MOVES) return;
    const { name, race } = this.session;
    const run = { car: race.current.id, moves: race.turns.map(({ move }) => move) };
    this.entry = { ...makeEntry(name, race.track, run, this.today), best: this.best };
    void this.keeper.save(addRun(this.entry));
  }

  /** Finds the fewest moves of a time trial, and with that does most of its review's work beforehand. */
  async prepare(watch?: Watch): Promise<void> {
    const { race, searches } = this.session;
    this.best = (await searches.review(race.track, { obstacles: [] }, [], [], watch)).best;
  }

  /** Records the race and reviews a car's run in it. Without a controller, call it when the race is over or left. */
  async conclude(car: Car, watch?: Watch): Promise<Review> {
    this.keepResult();
    const review = await this.session.review(car, watch);
    watch?.signal?.throwIfAborted();
    if (this.isTrial) this.best = review.best;
    if (this.entry?.best === null) void this.keeper?.save(addRun({ ...this.entry, best: review.best }));
    this.review = review;
    return review;
  }

  /** One sentence for a time trial: before the start what counts, then what to beat, then what was earned. */
  describe(): StatusLine | null {
    if (!this.isTrial) return null;
    const { best, record, medal, earnedMoves: moves } = this;
    const { result, turns } = this.session.race;
    if (this.practice) return { text: "Practice: no medal, no record", tone: "quiet" };
    if (turns.length === 0) return { text: "A hint, undo or the best line makes it practice: no medal", tone: "quiet" };
    if (best === null || (result && moves === null)) return null;
    const yours = record?.run.length;
    if (moves === null) {
      const limits = MEDALS.map((each) => `${each} ${medalLimit(each, best)}`).join(", ");
      return { text: yours ? `Yours ${yours}; ${limits}` : `Medals: ${limits}`, tone: "quiet" };
    }
    const next = MEDALS.findLast((each) => medalLimit(each, best) < moves);
    const parts = [
      medal ? `${medal[0].toUpperCase()}${medal.slice(1)}!` : "No medal.",
      yours && (moves < yours ? `New record, by ${count(yours - moves, "move")}.` : `Your record is ${yours}.`),
      next && `For ${next}: ${medalLimit(next, best)}.`,
    ];
    return { text: parts.filter(Boolean).join(" "), tone: medal ? "best" : undefined };
  }
}
