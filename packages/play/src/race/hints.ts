import type { Car, Move } from "@arcade/racetrack";
import type { BestLine, Hint } from "@arcade/racetrack/internal";
import type { SearchTask } from "./search-task.js";
import type { RaceSession } from "./session.js";

const HINT = "Hint";

/** The line is null while it is sought, and after that search failed or was cancelled. */
type Lap = { situation: string; line: BestLine | null };

/** How a car could do best: from where it is, for a hint, and from its start, for the ghost. */
export class Hints {
  /** The hint for this turn, once it is asked for and found. */
  hint: Hint | null = null;
  private wanted = false;
  readonly lapsByCar = new Map<string, Lap>();

  constructor(
    private readonly session: RaceSession,
    readonly task: SearchTask,
  ) {}

  get owed(): boolean {
    return this.wanted || (this.task.running && this.task.title === HINT);
  }

  /** A person may ask while the other cars still move. */
  ask(): void {
    if (!this.owed) this.wanted = true;
  }

  /** Searches for the current car's hint, if one is wanted, and gives its move to `use`. */
  async seekHint(use: (move: Move) => void): Promise<void> {
    if (!this.wanted) return;
    this.wanted = false;
    this.retryLaps();
    this.hint = await this.task.run(HINT, (watch) => this.session.findHint(watch));
    if (this.hint?.move) use(this.hint.move);
  }

  /** Drops the hint, found or not, when its turn is over. */
  drop(): void {
    if (this.task.title === HINT) this.task.cancel();
    this.hint = null;
    this.wanted = false;
  }

  cancel(): void {
    this.wanted = false;
    this.task.cancel();
  }

  /** Searches for a car's best race, unless it is known. It is sought anew when another car stops or drives on. */
  async seekLap(car: Car): Promise<void> {
    const { session, lapsByCar } = this;
    const blockers = session.listBlockers(car);
    const situation = JSON.stringify([blockers, blockers.length > 0 && session.race.result]);
    if (lapsByCar.get(car.id)?.situation === situation || this.task.running) return;
    const lap: Lap = { situation, line: null };
    lapsByCar.set(car.id, lap);
    lap.line = await this.task.run("Best line", (watch) => session.findBestRace(car, watch));
  }

  /** Lets `seekLap` search again where it was cut short. */
  retryLaps(): void {
    for (const [id, { line }] of this.lapsByCar) if (!line) this.lapsByCar.delete(id);
  }
}
