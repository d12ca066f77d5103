import { type Car, type Decision, type Move, type Point, pathTo } from "@arcade/racetrack";
import { newsOf, warningOf } from "./commentary.js";
import type { Heat } from "./session.js";

/** The time of a round at normal speed, in ms, however many cars share it: slow enough to follow each move. */
const ROUND_MS = 320;

/** Plays a race at a pace that the eye can follow: each car slides along its path before the next one moves. */
export class Pacer {
  /** The latest thing worth telling. */
  news: string;
  private slide: { id: string; cells: readonly Point[]; done: number } | null = null;

  constructor(private readonly heat: Heat) {
    this.news = warningOf(heat.race) ?? "";
  }

  /** Whether a car is still on its way to where the race already has it. */
  get sliding(): boolean {
    return this.slide !== null;
  }

  /** The people still in the race. */
  get people(): Car[] {
    return this.heat.race.cars.filter(({ id, crashed }) => !crashed && !this.heat.drivers.get(id)?.strategy);
  }

  get awaitsPerson(): boolean {
    return !this.heat.race.result && this.people.includes(this.heat.race.current);
  }

  /** A car as it is to be drawn now. */
  shown(car: Car): Car {
    const { slide } = this;
    if (slide?.id !== car.id) return car;
    return { ...car, ...slide.cells[Math.floor(slide.done * slide.cells.length)], crashed: false };
  }

  advance(ms: number): void {
    const { cars } = this.heat.race;
    const moving = cars.filter(({ crashed, vx, vy }) => !crashed && (vx !== 0 || vy !== 0)).length;
    let slides = (ms * Math.max(1, moving)) / ROUND_MS;
    while (this.slide) {
      this.slide.done += slides;
      if (this.slide.done < 1) return;
      slides = this.slide.done - 1;
      this.slide = null;
      this.playStrategy();
    }
    this.playStrategy();
  }

  /** Plays at once the turns that a person is waiting for, so that keys typed ahead count. */
  hurry(): void {
    while (this.people.length > 0 && this.playStrategy());
    this.slide = null;
  }

  play(choice: Move | Decision): void {
    const { race } = this.heat;
    const car = race.current;
    const index = race.cars.indexOf(car);
    const turn = race.play(choice);
    const cells = pathTo(car, turn);
    this.slide = cells.length > 0 ? { id: car.id, cells, done: 0 } : null;
    this.news = newsOf(race.cars[index]) ?? this.news;
  }

  /** Plays the current turn if it is a strategy's, and returns whether it was. */
  private playStrategy(): boolean {
    const { race, drivers } = this.heat;
    const strategy = drivers.get(race.current.id)?.strategy;
    if (race.result || !strategy) return false;
    this.play(strategy(race));
    return true;
  }
}
