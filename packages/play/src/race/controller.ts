import type { Car, Move, Point, Race, Run } from "@arcade/racetrack";
import { type BestLine, traceLine } from "@arcade/racetrack/internal";
import { Attempt, type AttemptOptions } from "./attempt.js";
import { Hints } from "./hints.js";
import { RacePlayback } from "./playback.js";
import { SearchTask } from "./search-task.js";
import type { RaceSession } from "./session.js";
import { ReviewWalk } from "./trial/review-walk.js";
import type { RaceControls } from "./turn/controls.js";
import { shiftMove } from "./turn/landing-cells.js";

/** Cells of the largest track whose medals are worked out while the person still drives. */
const MAX_PREPARED_CELLS = 20_000;

/** A race for those who drive and those who watch. A view calls `advance` each frame, and reading it starts nothing. */
export class RaceController implements RaceControls {
  readonly playback: RacePlayback;
  readonly hints: Hints;
  selected: Move = "NONE";
  showsGhost = false;
  /** Why a search failed, until the view clears it. */
  failure = "";
  /** The run that was given to race against, or else the player's record. It is the ghost, in the place of the best lap. */
  rivalRun: BestLine | null;
  readonly attempt: Attempt;
  /** The review of a race with a person in it, once that is over and the review is found. */
  review: ReviewWalk | null = null;
  private readonly reviewTask: SearchTask;
  private isReviewDue = true;

  constructor(
    readonly session: RaceSession,
    options: AttemptOptions & { ghost?: Run } = {},
  ) {
    this.attempt = new Attempt(session, options);
    const ghost = options.ghost ?? this.attempt.ownGhost;
    const { track, starts, cars } = session.race;
    const start = starts[cars.findIndex(({ id }) => id === ghost?.car)];
    this.rivalRun = ghost && start ? traceLine(track, start, ghost.moves) : null;
    this.showsGhost = this.rivalRun !== null;
    const onFailure = (error: unknown): void => {
      this.failure = error instanceof Error ? error.message : String(error);
    };
    this.playback = new RacePlayback(session, onFailure);
    this.hints = new Hints(session, new SearchTask(onFailure));
    this.reviewTask = new SearchTask(onFailure);
    void session.searches.warmUp(track);
    // Whatever fails here fails again in the review, and is told then.
    if (options.keeper && this.attempt.isTrial && track.cells.length <= MAX_PREPARED_CELLS)
      this.attempt.prepare().catch(() => {});
  }

  get race(): Race {
    return this.session.race;
  }

  /** The line that the ghost drives, while it shows. */
  get ghostLine(): BestLine | null {
    return this.showsGhost ? (this.rivalRun ?? this.bestLap) : null;
  }

  /** Whether a person's input steers a car. */
  get driving(): boolean {
    return !this.session.race.result && !this.playback.paused && this.session.people.some(({ crashed }) => !crashed);
  }

  get onTurn(): boolean {
    return this.session.awaitsPerson;
  }

  /** Whether it is a person's turn, and all cars have been seen to arrive. */
  get choosing(): boolean {
    return this.onTurn && !this.playback.sliding;
  }

  /** The search that keeps the person waiting, if any. */
  get slowSearch(): SearchTask | undefined {
    return [this.playback.task, this.hints.task, this.reviewTask].find(({ slow }) => slow);
  }

  /** The winner, else the person who moves now or moved last, else the first car that is on its way. */
  get followed(): Car {
    const { cars, current, result } = this.session.race;
    if (result || this.choosing) return current;
    const people = this.session.people.filter(({ crashed }) => !crashed);
    const before = people.findLast((car) => cars.indexOf(car) < cars.indexOf(current));
    const running = cars.filter(({ crashed }) => !crashed);
    const moving = running.find(({ history, vx, vy }) => history.at(-1)?.status === "driving" || vx !== 0 || vy !== 0);
    return before ?? people.at(-1) ?? moving ?? running[0];
  }

  /** The car that is measured against its best line: a person's, if there is one. */
  get pupil(): Car {
    const { followed } = this;
    const { people } = this.session;
    return people.includes(followed) ? followed : (people.at(0) ?? followed);
  }

  /** The pupil's best race, once the ghost or the result has called for it and it is found. */
  get bestLap(): BestLine | null {
    return this.hints.lapsByCar.get(this.pupil.id)?.line ?? null;
  }

  /** Lets time pass, and begins the searches that are due. */
  advance(ms: number): void {
    const { playback, hints, session } = this;
    for (const { task } of [playback, hints]) task.advance(ms);
    this.reviewTask.advance(ms);
    playback.advance(ms);
    if (session.race.result && this.isReviewDue) void this.seekReview();
    if (session.awaitsPerson) void hints.seekHint((move) => this.takeHint(move));
    else if (!this.driving) hints.drop();
    if ((this.showsGhost && !this.rivalRun) || session.race.result) void hints.seekLap(this.pupil);
  }

  /** Moves the selection across the nine moves. */
  steer(by: Point): void {
    this.selected = shiftMove(this.selected, by);
  }

  playSelected(): void {
    // An Enter that overtakes the hint would play some other move.
    if (!this.driving || this.hints.owed) return;
    this.hints.drop();
    this.playback.enter(this.selected);
    this.selected = "NONE";
    this.attempt.keepResult();
  }

  /** Takes back a person's last move, and selects it again. */
  undo(): void {
    if (!this.playback.canUndo) return;
    this.hints.drop();
    this.reviewTask.cancel();
    this.review = this.attempt.review = null;
    this.isReviewDue = this.attempt.practice = true;
    this.selected = this.playback.undo() ?? this.selected;
  }

  /** Goes back to before the loss that the review shows, with the better move selected. It is practice from there. */
  tryAgain(): void {
    const { loss, car } = this.review ?? {};
    if (!loss) return;
    while (this.race.cars.some(({ id, history }) => id === car && history.length >= loss.move)) this.undo();
    if (!loss.blocked) this.selected = loss.better;
  }

  toggleGhost(): void {
    this.showsGhost = !this.showsGhost;
    if (this.showsGhost && !this.rivalRun && !this.race.result) this.attempt.practice = true;
    if (!this.hints.task.running) this.hints.retryLaps();
    if (this.showsGhost && !this.rivalRun) void this.hints.seekLap(this.pupil);
  }

  /** Puts the best lap in the place of the run that was the ghost. */
  showBestLine(): void {
    this.rivalRun = null;
    this.showsGhost = false;
    this.toggleGhost();
  }

  /** If a car was planning, the race is paused. A view calls this when it closes, too. */
  cancelSearches(): void {
    this.hints.cancel();
    this.reviewTask.cancel();
    if (this.playback.task.running) this.playback.halt();
  }

  /** Reviews the race that is over, if a person drove in it. `advance` does so once; call it again after a cancel. */
  async seekReview(): Promise<void> {
    const { race, pupil, attempt } = this;
    if (!race.result || this.session.people.length === 0 || this.review) return;
    this.isReviewDue = false;
    const review = await this.reviewTask.run("Review", (watch) => attempt.conclude(pupil, watch));
    const driven = { from: race.starts[race.cars.indexOf(pupil)], stops: [...pupil.history] };
    if (review) this.review = new ReviewWalk(race.track, review, pupil.id, driven);
  }

  private takeHint(move: Move): void {
    this.selected = move;
    this.attempt.practice = true;
  }
}
