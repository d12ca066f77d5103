import { RACE_ROUND_MS } from "@arcade/protocol/internal";
import type { Car, Point, Race, Turn } from "@arcade/racetrack";
import { isRunning, pathTo } from "@arcade/racetrack/internal";

/** The car that moved last, on its way to where the race already has it. */
export class Glide {
  private slide: { id: string; cells: readonly Point[]; done: number } | null = null;

  get sliding(): boolean {
    return this.slide !== null;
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

  /** `car` is as it was before the turn. */
  begin(car: Car, turn: Turn): void {
    const cells = pathTo(car, turn);
    this.slide = cells.length > 0 ? { id: car.id, cells, done: 0 } : null;
  }

  advance(ms: number, { cars }: Race): void {
    const moving = cars.filter((car) => isRunning(car) && (car.vx !== 0 || car.vy !== 0)).length;
    if (this.slide) this.slide.done += (ms * Math.max(1, moving)) / RACE_ROUND_MS;
    if (this.slide && this.slide.done >= 1) this.end();
  }

  end(): void {
    this.slide = null;
  }
}
