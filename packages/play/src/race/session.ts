import type { Car, Decision, Move, Race, Review } from "@arcade/racetrack";
import type { BestLine, Blocker, Hint } from "@arcade/racetrack/internal";
import { findBestRace, findBlockers, findHint } from "@arcade/racetrack/internal";
import type { Driver, Drivers } from "./drivers.js";
import type { SearchService } from "./search-service.js";
import type { Watch } from "./search-worker.js";

/** What a person wants after a race: the same once more, another track or other drivers, or no more. */
export type NextAction = "again" | "new" | "quit";

/** The move of a car whose driver is a `bot`, which runs outside this package; nothing for any other. */
export type AskBot = (car: string) => Promise<Move | Decision> | undefined;

/** One race, with its track's name, its drivers and the searches that they need. */
export class RaceSession {
  constructor(
    readonly name: string,
    readonly race: Race,
    private readonly drivers: Drivers,
    readonly searches: SearchService,
    private readonly askBot?: AskBot,
  ) {}

  /** The cars that people drive, crashed or not. */
  get people(): Car[] {
    return this.race.cars.filter((car) => this.findDriver(car).name === "user");
  }

  get awaitsPerson(): boolean {
    return !this.race.result && this.findDriver(this.race.current).name === "user";
  }

  /** A car that was given no driver stands still. */
  findDriver({ id }: Car): Driver {
    return this.drivers.get(id) ?? { name: "still" };
  }

  /** The move of the current car, which the computer must be driving. */
  decide(watch: Watch): Promise<Move | Decision> {
    const { current } = this.race;
    return this.askBot?.(current.id) ?? this.searches.decide(this.race, this.findDriver(current), watch);
  }

  findHint(watch: Watch): Promise<Hint> {
    return findHint(this.race, (options) => this.searches.solve(this.race.track, options, watch));
  }

  /** A car's best race from its start, round the cars that have stopped or crashed so far. */
  findBestRace(car: Car, watch: Watch): Promise<BestLine> {
    const { race, searches } = this;
    return findBestRace(race, car, this.listBlockers(car), (options) => searches.solve(race.track, options, watch));
  }

  /** A car's run so far. Cars that never left their cell count as walls, and the others as traffic. */
  review(car: Car, watch?: Watch): Promise<Review> {
    const { track, cars, starts } = this.race;
    const own = cars.findIndex(({ id }) => id === car.id);
    const obstacles = this.listBlockers(cars[own]).flatMap(({ x, y, since }) => (since <= 1 ? [{ x, y }] : []));
    const traffic = car.history.map((_, made) =>
      cars.flatMap(({ history }, index) => {
        const { x, y, crossings } =
          history[Math.min(index < own ? made + 1 : made, history.length) - 1] ?? starts[index];
        return index === own || crossings === 1 ? [] : [{ x, y }];
      }),
    );
    const moves = car.history.map(({ move }) => move);
    return this.searches.review(track, { car: car.id, obstacles }, moves, traffic, watch);
  }

  listBlockers(car: Car): Blocker[] {
    return findBlockers(this.race, car, (other) => this.findDriver(other).name === "still");
  }
}
