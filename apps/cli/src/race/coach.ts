import { type Car, type Landing, type Motion, type Move, type Point, step } from "@arcade/racetrack";
import { Errand } from "./errand.js";
import type { Watch } from "./lane.js";
import { optionsOf } from "./options.js";
import type { Heat } from "./session.js";

const HINT = "Hint";

/** A route of the fewest moves, and where each move ends. With no way to the finish, both are empty. */
export interface BestLine {
  from: Point;
  moves: readonly Move[];
  stops: readonly Landing[];
}

/** Asks the planner how a car could do best: from where it is, for a hint, and from its start, for the ghost. */
export class Coach {
  readonly errand: Errand;
  /** The hint for this turn, once it is asked for and found. */
  hint: BestLine | null = null;
  private hintWanted = false;
  /** By car; null while it is sought, and after that search failed or was cancelled. */
  private readonly laps = new Map<string, BestLine | null>();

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
    const { cars, current, track } = this.heat.race;
    const onGrid = cars.every(
      (car, index) => car === current || (car.x === track.cars[index].x && car.y === track.cars[index].y),
    );
    this.retryLaps();
    this.errand.start(
      HINT,
      (watch) => this.openLine(!onGrid, watch),
      (line) => {
        this.hint = line;
        if (line.moves.length > 0) use(line.moves[0]);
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

  /** A car's best race from its start, if that is known. Otherwise the search for it begins, once. */
  bestLap(car: Car): BestLine | null {
    const { race, drivers } = this.heat;
    const start = race.track.cars.find(({ id }) => id === car.id);
    if (start && !this.laps.has(car.id) && !this.errand.running) {
      const alone = race.cars.some(({ id }) => id !== car.id && drivers.get(id)?.name !== "still");
      const from = { x: start.x, y: start.y, vx: 0, vy: 0, crossings: 0 };
      this.laps.set(car.id, null);
      this.errand.start(
        "Best line",
        (watch) => this.lineFrom(car.id, from, alone, watch),
        (line) => this.laps.set(car.id, line),
      );
    }
    return this.laps.get(car.id) ?? null;
  }

  /** Lets `bestLap` search again where it was cut short. */
  retryLaps(): void {
    for (const [id, line] of this.laps) if (!line) this.laps.delete(id);
  }

  /** The current car's best line. If another car bars its first move, the best one that begins with a safe move. */
  private async openLine(alone: boolean, watch: Watch): Promise<BestLine> {
    const { race } = this.heat;
    const { current } = race;
    const open = optionsOf(race).filter(({ outlook }) => outlook === "safe" || outlook === "finish");
    const direct = await this.lineFrom(current.id, current, alone, watch);
    if (direct.moves.length === 0 || open.some(({ move }) => move === direct.moves[0])) return direct;
    let best: BestLine = { from: current, moves: [], stops: [] };
    for (const { move, landing, outlook } of open) {
      const { moves, stops } = await this.lineFrom(current.id, landing, alone, watch);
      const arrives = outlook === "finish" || moves.length > 0;
      if (arrives && (best.moves.length === 0 || moves.length + 1 < best.moves.length)) {
        best = { from: current, moves: [move, ...moves], stops: [landing, ...stops] };
      }
    }
    return best;
  }

  private async lineFrom(car: string, motion: Motion, alone: boolean, watch: Watch): Promise<BestLine> {
    const { x, y, vx, vy, crossings } = motion;
    const from = { x, y, vx, vy, crossings };
    const moves = (await this.heat.planner.route({ car, from, alone }, watch)).route ?? [];
    const stops: Landing[] = [];
    for (const move of moves) stops.push(step(this.heat.race.track, stops.at(-1) ?? from, move));
    return { from, moves, stops };
  }
}
