import type { Car, Decision, Move, Point } from "@arcade/racetrack";
import { type BestLine, pathTo } from "@arcade/racetrack/internal";
import { SpeedDial } from "../common/index.js";
import { describeNews, describeStart } from "./commentary.js";
import { SearchTask } from "./search-task.js";
import type { RaceSession } from "./session.js";
import { Glide } from "./turn/glide.js";

/** Plays a race at a pace that the eye can follow: each car slides along its path before the next one moves. */
export class RacePlayback extends SpeedDial {
  /** The latest thing worth telling. */
  news: string;
  /** The planning of the current car's move, which goes on while the car before it slides. */
  readonly task: SearchTask;
  private decided: Move | Decision | null = null;
  /** Moves that a person entered before their turn came. */
  private typedAhead: Move[] = [];
  private readonly glide = new Glide();

  constructor(
    private readonly session: RaceSession,
    onFailure: (error: unknown) => void,
  ) {
    super();
    this.news = describeStart(session.race) ?? "";
    this.task = new SearchTask((error) => {
      this.halt();
      onFailure(error);
    });
  }

  /** Whether a car is still on its way to where the race already has it. */
  get sliding(): boolean {
    return this.glide.sliding;
  }

  get canUndo(): boolean {
    return this.session.people.some(({ history }) => history.length > 0);
  }

  /** The share of its last move that a car has been seen to make. */
  doneBy(car: Car): number {
    return this.glide.doneBy(car);
  }

  /** A car as it is to be drawn now. */
  shown(car: Car): Car {
    return this.glide.shown(car);
  }

  /** Where the ghost is on its line: it has made as many moves as its rival, and slides along with it. */
  locateGhost({ from, stops }: BestLine, rival: Car): Point {
    const made = Math.min(rival.history.length, stops.length);
    const path = made > 0 ? pathTo(stops[made - 2] ?? from, stops[made - 1]) : [];
    const done = made < rival.history.length ? 1 : this.doneBy(rival);
    return path[Math.floor(done * path.length)] ?? stops[made - 1] ?? from;
  }

  advance(ms: number): void {
    if (this.paused && !this.session.race.result) return;
    this.glide.advance(ms * this.speed, this.session.race);
    this.proceed();
  }

  /** Plays a person's move as soon as it is their turn. The cars before them hurry. */
  enter(move: Move): void {
    this.typedAhead.push(move);
    this.proceed();
  }

  /** Stops planning, and pauses the race. */
  halt(): void {
    this.task.cancel();
    this.typedAhead = [];
    this.paused = true;
  }

  /** Goes back to before the last move that a person made, and returns that move. */
  undo(): Move | null {
    if (!this.canUndo) return null;
    const { race } = this.session;
    this.halt();
    let turn = race.undo();
    while (!this.session.awaitsPerson) turn = race.undo();
    this.decided = null;
    this.glide.end();
    this.paused = false;
    this.speed = 1;
    this.news = "";
    return turn?.move ?? null;
  }

  /** Plays what is due, and has the next move planned. */
  private proceed(): void {
    const { race } = this.session;
    while (!race.result && !this.paused) {
      if (this.session.awaitsPerson) {
        const move = this.typedAhead.shift();
        if (!move) return;
        this.play({ move, status: "driving" });
      } else if (this.decided) {
        if (this.sliding && this.typedAhead.length === 0) return;
        this.play(this.decided);
      } else {
        if (!this.task.running) void this.plan();
        return;
      }
    }
  }

  private async plan(): Promise<void> {
    const { session } = this;
    this.decided = await this.task.run(`Car ${session.race.current.id} plans`, (watch) => session.decide(watch));
    if (this.decided) this.proceed();
  }

  private play(choice: Move | Decision): void {
    const { race, awaitsPerson } = this.session;
    const car = race.current;
    const index = race.cars.indexOf(car);
    const turn = race.play(choice);
    if (awaitsPerson) this.news = "";
    if (awaitsPerson && turn.outcome !== "moved") this.typedAhead = [];
    this.decided = null;
    this.glide.begin(car, turn);
    this.news = describeNews(race.cars[index], this.session) ?? this.news;
  }
}
