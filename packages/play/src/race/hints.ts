import type { Car, Move } from "@arcade/racetrack";
import {
  type BestLine,
  type Blocker,
  findBestRace,
  findBlockers,
  findHint,
  type Hint,
  type Solver,
} from "@arcade/racetrack/internal";
import { Errand } from "./search-task.js";
import type { Watch } from "./search-worker.js";
import type { Heat } from "../../../../apps/cli/src/games/race/setup/session.js";

const HINT = "Hint";

/** Asks the planner how a car could do best: from where it is, for a hint, and from its start, for the ghost. */
export class Coach {
  readonly errand: Errand;
  /** The hint for this turn, once it is asked for and found. */
  hint: Hint | null = null;
  private hintWanted = false;
  /** By car. The line is null while it is sought, and after that search failed or was cancelled. */
  private readonly laps = new Map<string, { situation: string; line: BestLine | null }>();

  constructor(
    private readonly heat: Heat,
    onFailure: (error: unknown) => void,
  ) {
    this.errand = new Errand(onFailure);
  }

  get owesHint(): boolean {
    return this.hintWanted || (this.errand.running && this.errand.title === HINT);
  }

  /** A person may ask while the other cars still move. */
  wantHint(): void {
    if (!this.owesHint) this.hintWanted = true;
  }

  /** Begins the search for the current car's hint, if one is wanted. `use` gets its move. */
  seekHint(use: (move: Move) => void): void {
    if (!this.hintWanted) return;
    this.hintWanted = false;
    this.retryLaps();
    this.errand.start(
      HINT,
      (watch) => seekHint(this.heat, watch),
      (hint) => {
        this.hint = hint;
        if (hint.move) use(hint.move);
      },
    );
  }

  /** Drops the hint, found or not, when its turn is over. */
  dropHint(): void {
    this.hint = null;
    this.hintWanted = false;
    if (this.errand.title === HINT) this.errand.cancel();
  }

  cancel(): void {
    this.hintWanted = false;
    this.errand.cancel();
  }

  /** A car's best race from its start, if that is known. It is sought anew when another car stops or drives on. */
  bestLap(car: Car): BestLine | null {
    const { heat } = this;
    const blockers = listBlockers(heat, car);
    const situation = JSON.stringify([blockers, blockers.length > 0 && heat.race.result]);
    if (this.laps.get(car.id)?.situation !== situation && !this.errand.running) {
      this.laps.set(car.id, { situation, line: null });
      this.errand.start(
        "Best line",
        (watch) => seekBestRace(heat, car, watch),
        (line) => this.laps.set(car.id, { situation, line }),
      );
    }
    return this.laps.get(car.id)?.line ?? null;
  }

  /** Lets `bestLap` search again where it was cut short. */
  retryLaps(): void {
    for (const [id, { line }] of this.laps) if (!line) this.laps.delete(id);
  }
}

/** A car's best race, round the cars that have stopped or crashed so far. */
export function seekBestRace(heat: Heat, car: Car, watch: Watch): Promise<BestLine> {
  return findBestRace(heat.race, car, listBlockers(heat, car), solverFor(heat, watch));
}

export function seekHint(heat: Heat, watch: Watch): Promise<Hint> {
  return findHint(heat.race, solverFor(heat, watch));
}

function listBlockers({ race, drivers }: Heat, car: Car): Blocker[] {
  return findBlockers(race, car, ({ id }) => drivers.get(id)?.name === "still");
}

function solverFor({ planner }: Heat, watch: Watch): Solver {
  return (options) => planner.route(options, watch);
}
