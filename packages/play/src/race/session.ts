import type { Car, Decision, Move, Race } from "@arcade/racetrack";
import type { BestLine, Blocker, Hint } from "@arcade/racetrack/internal";
import { findBestRace, findBlockers, findHint } from "@arcade/racetrack/internal";
import type { Driver, Drivers } from "./drivers.js";
import type { SearchService } from "./search-service.js";
import type { Watch } from "./search-worker.js";

/** What a person wants after a race: the same once more, another track or other drivers, or no more. */
export type NextAction = "again" | "new" | "quit";

/** One race, with its track's name, its drivers and the searches that they need. */
export class RaceSession {
  constructor(
    readonly name: string,
    readonly race: Race,
    private readonly drivers: Drivers,
    readonly searches: SearchService,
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
    return this.searches.decide(this.race, this.findDriver(this.race.current), watch);
  }

  findHint(watch: Watch): Promise<Hint> {
    return findHint(this.race, (options) => this.searches.solve(this.race.track, options, watch));
  }

  /** A car's best race from its start, round the cars that have stopped or crashed so far. */
  findBestRace(car: Car, watch: Watch): Promise<BestLine> {
    const { race, searches } = this;
    return findBestRace(race, car, this.listBlockers(car), (options) => searches.solve(race.track, options, watch));
  }

  listBlockers(car: Car): Blocker[] {
    return findBlockers(this.race, car, (other) => this.findDriver(other).name === "still");
  }
}
