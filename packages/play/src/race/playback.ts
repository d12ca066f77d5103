import type { Car, Decision, Move, Point } from "@arcade/racetrack";
import { pathTo } from "@arcade/racetrack/internal";
import { newsOf, warningOf } from "./commentary.js";
import { Errand } from "./search-task.js";
import type { Heat } from "../../../../apps/cli/src/games/race/setup/session.js";

/** The time of a round at normal speed, in ms, however many cars share it: slow enough to follow each move. */
const ROUND_MS = 320;

/** Plays a race at a pace that the eye can follow: each car slides along its path before the next one moves. */
export class Pacer {
  /** The latest thing worth telling. */
  news: string;
  paused = false;
  /** The planning of the current car's move, which goes on while the car before it slides. */
  readonly errand: Errand;
  private decided: Move | Decision | null = null;
  /** Moves that a person entered before their turn came. */
  private typedAhead: Move[] = [];
  private slide: { id: string; cells: readonly Point[]; done: number } | null = null;

  constructor(
    private readonly heat: Heat,
    onFailure: (error: unknown) => void,
  ) {
    this.news = warningOf(heat.race) ?? "";
    this.errand = new Errand((error) => {
      this.halt();
      onFailure(error);
    });
  }

  /** Whether a car is still on its way to where the race already has it. */
  get sliding(): boolean {
    return this.slide !== null;
  }

  /** The people still in the race. */
  get people(): Car[] {
    return this.heat.race.cars.filter((car) => !car.crashed && this.isPerson(car));
  }

  get awaitsPerson(): boolean {
    return !this.heat.race.result && this.isPerson(this.heat.race.current);
  }

  get canUndo(): boolean {
    return this.heat.race.cars.some((car) => this.isPerson(car) && car.history.length > 0);
  }

  isPerson({ id }: Car): boolean {
    return !this.heat.drivers.get(id)?.strategy;
  }

  /** The share of its last move that a car has been seen to make. */
  doneBy({ id }: Car): number {
    return this.slide?.id === id ? this.slide.done : 1;
  }

  /** A car as it is to be drawn now. */
  shown(car: Car): Car {
    const { slide } = this;
    if (slide?.id !== car.id) return car;
    return { ...car, ...slide.cells[Math.floor(slide.done * slide.cells.length)], crashed: false };
  }

  advance(ms: number): void {
    if (this.paused) return;
    const moving = this.heat.race.cars.filter(({ crashed, vx, vy }) => !crashed && (vx !== 0 || vy !== 0)).length;
    if (this.slide) this.slide.done += (ms * Math.max(1, moving)) / ROUND_MS;
    if (this.slide && this.slide.done >= 1) this.slide = null;
    this.proceed();
  }

  /** Plays a person's move as soon as it is their turn. The cars before them hurry. */
  enter(move: Move): void {
    this.typedAhead.push(move);
    this.proceed();
  }

  /** Stops planning, and pauses the race. */
  halt(): void {
    this.errand.cancel();
    this.typedAhead = [];
    this.paused = true;
  }

  /** Goes back to before the last move that a person made, and returns that move. */
  undo(): Move | null {
    if (!this.canUndo) return null;
    const { race } = this.heat;
    this.halt();
    let turn = race.undo();
    while (!this.awaitsPerson) turn = race.undo();
    this.decided = null;
    this.slide = null;
    this.paused = false;
    this.news = "";
    return turn?.move ?? null;
  }

  /** Plays what is due, and has the next move planned. */
  private proceed(): void {
    const { race, planner } = this.heat;
    while (!race.result && !this.paused) {
      if (this.awaitsPerson) {
        const move = this.typedAhead.shift();
        if (!move) return;
        this.play({ move, status: "driving" });
      } else if (this.decided) {
        if (this.slide && this.typedAhead.length === 0) return;
        this.play(this.decided);
      } else {
        if (this.errand.running) return;
        this.errand.start(
          `Car ${race.current.id} plans`,
          (watch) => planner.decide(race, watch),
          (decision) => {
            this.decided = decision;
            this.proceed();
          },
        );
      }
    }
  }

  private play(choice: Move | Decision): void {
    const { race } = this.heat;
    const car = race.current;
    const index = race.cars.indexOf(car);
    const turn = race.play(choice);
    const cells = pathTo(car, turn);
    if (this.isPerson(car)) this.news = "";
    if (this.isPerson(car) && turn.outcome !== "moved") this.typedAhead = [];
    this.decided = null;
    this.slide = cells.length > 0 ? { id: car.id, cells, done: 0 } : null;
    this.news = newsOf(race.cars[index], this.heat.drivers) ?? this.news;
  }
}
