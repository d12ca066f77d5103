import type { Car, Move, Point, Race, Run } from "@arcade/racetrack";
import { type BestLine, traceLine } from "@arcade/racetrack/internal";
import { Hints } from "./hints.js";
import { RacePlayback } from "./playback.js";
import { SearchTask } from "./search-task.js";
import type { RaceSession } from "./session.js";
import type { RaceControls } from "./turn/controls.js";
import { shiftMove } from "./turn/landing-cells.js";

/** A race for those who drive and those who watch. A view calls `advance` each frame, and reading it starts nothing. */
export class RaceController implements RaceControls {
  readonly playback: RacePlayback;
  readonly hints: Hints;
  selected: Move = "NONE";
  showsGhost = false;
  /** Why a search failed, until the view clears it. */
  failure = "";
  /** The run that was given to race against. It is the ghost, in the place of the best lap. */
  readonly rivalRun: BestLine | null;

  constructor(
    readonly session: RaceSession,
    { ghost }: { ghost?: Run } = {},
  ) {
    const { track, starts, cars } = session.race;
    const start = starts[cars.findIndex(({ id }) => id === ghost?.car)];
    this.rivalRun = ghost && start ? traceLine(track, start, ghost.moves) : null;
    this.showsGhost = this.rivalRun !== null;
    const onFailure = (error: unknown): void => {
      this.failure = error instanceof Error ? error.message : String(error);
    };
    this.playback = new RacePlayback(session, onFailure);
    this.hints = new Hints(session, new SearchTask(onFailure));
    void session.searches.warmUp(session.race.track);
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
    return [this.playback.task, this.hints.task].find(({ slow }) => slow);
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
    playback.advance(ms);
    if (session.awaitsPerson) void hints.seekHint((move) => (this.selected = move));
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
  }

  /** Takes back a person's last move, and selects it again. */
  undo(): void {
    if (this.playback.canUndo) this.hints.drop();
    this.selected = this.playback.undo() ?? this.selected;
  }

  toggleGhost(): void {
    this.showsGhost = !this.showsGhost;
    if (!this.hints.task.running) this.hints.retryLaps();
    if (this.showsGhost && !this.rivalRun) void this.hints.seekLap(this.pupil);
  }

  /** If a car was planning, the race is paused. A view calls this when it closes, too. */
  cancelSearches(): void {
    this.hints.cancel();
    if (this.playback.task.running) this.playback.halt();
  }
}
