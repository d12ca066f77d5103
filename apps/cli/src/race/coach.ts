import { type Car, type Landing, type Motion, type Move, type Point, step } from "@arcade/racetrack";
import { Errand } from "./errand.js";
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

  /** Begins the search for the current car's hint, if one is wanted. `use` gets its move, unless that hits a car. */
  seekHint(use: (move: Move) => void): void {
    if (!this.hintWanted) return;
    this.hintWanted = false;
    const { cars, current, track } = this.heat.race;
    const onGrid = cars.every(
      (car, index) => car === current || (car.x === track.cars[index].x && car.y === track.cars[index].y),
    );
    const { x, y, vx, vy, crossings } = current;
    this.retryLaps();
    this.seek(HINT, current, { x, y, vx, vy, crossings }, !onGrid, (line) => {
      this.hint = line;
      const move = line.moves.at(0);
      if (move && this.heat.race.preview(move).outcome !== "crash") use(move);
    });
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
      this.seek("Best line", car, from, alone, (line) => this.laps.set(car.id, line));
    }
    return this.laps.get(car.id) ?? null;
  }

  /** Lets `bestLap` search again where it was cut short. */
  retryLaps(): void {
    for (const [id, line] of this.laps) if (!line) this.laps.delete(id);
  }

  private seek(title: string, car: Car, from: Motion, alone: boolean, use: (line: BestLine) => void): void {
    const { planner, race } = this.heat;
    this.errand.start(
      title,
      (watch) => planner.route({ car: car.id, from, alone }, watch),
      ({ route: moves = [] }) => {
        const stops: Landing[] = [];
        for (const move of moves) stops.push(step(race.track, stops.at(-1) ?? from, move));
        use({ from, moves, stops });
      },
    );
  }
}
