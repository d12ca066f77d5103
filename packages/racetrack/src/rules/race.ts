import { measureSpeed, wayToStop } from "./braking.js";
import { type Landing, type Motion, step } from "./landing.js";
import { measureLap } from "./lap.js";
import type { Move } from "./nine-moves.js";
import { checkParsed, type Track } from "./track.js";

/**
 * What a driver says of itself, by which a race knows when to end with no winner.
 * - `driving`: a person, or a car on its way along a route. The round limit does not stop it.
 * - `waiting`: boxed in by other cars; it goes on once they move.
 * - `no-route`: it cannot reach the finish, and comes to rest.
 * - `idle`: it will never accelerate again.
 * - `out`: it has given up or failed. The move is not made, and the car counts as crashed where it stands.
 */
export type DriverStatus = "driving" | "waiting" | "no-route" | "idle" | "out";

/** A move, and what its driver says of itself. */
export interface Decision {
  readonly move: Move;
  readonly status: DriverStatus;
}

/** Picks the move of `race.current`. A bare move is enough: the round limit then ends a race that goes nowhere. */
export type Strategy = (race: Race) => Move | Decision;

/** One move of one car, and where it ended. */
export interface Turn extends Landing {
  readonly move: Move;
  /** What the driver said of itself, or `null` for a bare move. */
  readonly status: DriverStatus | null;
}

/** A car as it stands now. Each turn replaces it; of one that you hold, only the history goes on changing. */
export interface Car extends Motion {
  /** Its character on the track. */
  readonly id: string;
  readonly crashed: boolean;
  /** Its turns so far, oldest first. */
  readonly history: readonly Turn[];
}

/** How a race ended. `winner` is a car's id, and `turns` counts its moves. A survivor is the last not to crash. */
export type RaceResult =
  | { readonly kind: "finish" | "survivor"; readonly winner: string; readonly turns: number }
  | { readonly kind: "none"; readonly reason: "all-crashed" | "standstill" | "round-limit" };

/** What a move leads to. After a `doomed` one the car is too fast to stop or to finish, however it steers. */
export type Outlook = "safe" | "doomed" | "crash" | "finish";

/** The settings of a race. */
export interface RaceOptions {
  /** Rounds after which the race ends with no winner, unless a car is still `driving`. Default: 1,000. */
  readonly maxRounds?: number;
  /** The race goes on for the places: a car that finishes leaves the track, and the last one not to crash must finish too. */
  readonly playOn?: boolean;
}

/** Far more than any lap takes, yet reached in an instant by cars that go nowhere. */
export const DEFAULT_MAX_ROUNDS = 1000;

type RacingCar = Omit<Car, "history"> & { readonly history: Turn[] };

/** What a turn overwrote. */
interface Past {
  readonly index: number;
  readonly car: RacingCar;
  readonly round: number;
  readonly quietTurns: number;
}

/** Whether a car will never move again. */
export function isParked(car: Car): boolean {
  const status = car.history.at(-1)?.status;
  return car.crashed || (measureSpeed(car) === 0 && (status === "idle" || status === "no-route"));
}

const isHome = ({ crossings }: Car): boolean => crossings === 1;

/** Whether a car has neither crashed nor finished. */
export function isRunning(car: Car): boolean {
  return !car.crashed && !isHome(car);
}

/** The other cars on the track, wrecks too, in the order in which they move after the current one. */
export function listRivals({ cars, current }: Race): Car[] {
  const turn = cars.indexOf(current);
  return [...cars.slice(turn + 1), ...cars.slice(0, turn)].filter((car) => !isHome(car));
}

/** Cars taking turns on a track, until `result` is set. */
export class Race {
  readonly track: Track;
  readonly maxRounds: number;
  readonly playOn: boolean;
  /** How each car set off. One that stands before a circuit's line has -1 `crossings`: its lap begins at the line. */
  readonly starts: readonly Motion[];
  #cars: readonly RacingCar[];
  #past: Past[] = [];
  #turns: Turn[] = [];
  #index = 0;
  #round = 1;
  /** Turns in a row in which a car stood still with no wish to move. */
  #quietTurns = 0;
  #result: RaceResult | null = null;

  /** Puts the cars on their starting cells, at rest. Throws a `RangeError` for no cars or a bad `maxRounds`. */
  constructor(track: Track, options: RaceOptions = {}) {
    const { maxRounds = DEFAULT_MAX_ROUNDS, playOn = false } = options;
    if (!(maxRounds >= 1)) throw new RangeError(`maxRounds must be 1 or more, not ${maxRounds}`);
    checkParsed(track);
    if (track.cars.length === 0) throw new RangeError("a race needs a track with at least one car");
    this.track = track;
    this.maxRounds = maxRounds;
    this.playOn = playOn;
    // A clone is spared the walk round the lap, which costs far more than the copy.
    this.starts = (options instanceof Race && options.track === track ? options : measureLap(track)).starts;
    this.#cars = track.cars.map(({ id }, index) => ({ id, ...this.starts[index], crashed: false, history: [] }));
  }

  /** All cars, crashed or not, in the order in which they move. */
  get cars(): readonly Car[] {
    return this.#cars;
  }

  /** The car whose turn it is; once the race is over, the one that moved last. */
  get current(): Car {
    return this.#cars[this.#index];
  }

  /** The turns of all cars so far, in the order in which they were played. */
  get turns(): readonly Turn[] {
    return this.#turns;
  }

  /** The round being played, from 1. */
  get round(): number {
    return this.#round;
  }

  /** How the race ended, or `null` while it goes on. */
  get result(): RaceResult | null {
    return this.#result;
  }

  /** Where a move would take the current car. */
  preview(move: Move): Landing {
    const others = this.#cars.filter((car) => car !== this.current && !isHome(car));
    return step(this.track, this.current, move, others);
  }

  /** What a move of the current car leads to. Cars that may yet drive off do not count against a way to stop. */
  outlook(move: Move): Outlook {
    const landing = this.preview(move);
    if (landing.outcome !== "moved") return landing.outcome;
    const parked = listRivals(this).filter(isParked);
    return wayToStop(this.track, landing, parked) ? "safe" : "doomed";
  }

  /** Moves the current car, and passes the turn on. Throws once the race is over. */
  play(choice: Move | Decision): Turn {
    if (this.#result) throw new Error("the race is over: check race.result before playing a move");
    const { move, status = null } = choice && typeof choice === "object" ? choice : { move: choice };
    const before = this.#cars[this.#index];
    const { x, y, crossings } = before;
    const landing: Landing =
      status === "out" ? { x, y, vx: 0, vy: 0, crossings, outcome: "crash" } : this.preview(move);
    const turn: Turn = { ...landing, move, status };
    const { outcome, ...motion } = landing;
    const { history } = before;
    this.#past.push({ index: this.#index, car: before, round: this.#round, quietTurns: this.#quietTurns });
    history.push(turn);
    this.#turns.push(turn);
    this.#cars = this.#cars.with(this.#index, { id: before.id, ...motion, crashed: outcome === "crash", history });

    const quiet = move === "NONE" && measureSpeed(before) === 0 && status !== null && status !== "driving";
    this.#quietTurns = quiet ? this.#quietTurns + 1 : 0;
    this.#result = this.#judge(turn);
    if (!this.#result) this.#passTurn();
    return turn;
  }

  /**
   * Takes back the last turn, even one that ended the race, so that its car is `current` again.
   * Returns that turn, or `null` at the start.
   */
  undo(): Turn | null {
    const past = this.#past.pop();
    if (!past) return null;
    this.#cars = this.#cars.with(past.index, past.car);
    this.#index = past.index;
    this.#round = past.round;
    this.#quietTurns = past.quietTurns;
    this.#result = null;
    past.car.history.pop();
    return this.#turns.pop() ?? null;
  }

  /** A copy that plays on, and takes turns back, as this race would. Neither changes the other. */
  clone(): Race {
    const copy = new Race(this.track, this);
    const histories = this.#cars.map(({ history }) => [...history]);
    copy.#cars = this.#cars.map((car, index) => ({ ...car, history: histories[index] }));
    copy.#past = this.#past.map((past) => ({ ...past, car: { ...past.car, history: histories[past.index] } }));
    copy.#turns = [...this.#turns];
    copy.#index = this.#index;
    copy.#round = this.#round;
    copy.#quietTurns = this.#quietTurns;
    copy.#result = this.#result;
    return copy;
  }

  #judge({ outcome }: Turn): RaceResult | null {
    const running = this.#cars.filter(isRunning);
    if (outcome === "crash" && running.length === 1 && !this.playOn) {
      return { kind: "survivor", winner: running[0].id, turns: running[0].history.length };
    }
    const stall = this.#findStall(running);
    if (!stall && (this.playOn || outcome !== "finish")) return null;
    const [first] = this.#cars.filter(isHome).sort((one, other) => one.history.length - other.history.length);
    return first ? { kind: "finish", winner: first.id, turns: first.history.length } : stall;
  }

  #findStall(running: readonly Car[]): RaceResult | null {
    if (running.length === 0) return { kind: "none", reason: "all-crashed" };
    if (this.#quietTurns >= running.length) return { kind: "none", reason: "standstill" };
    const outOfRounds = running.every(
      ({ history }) => history.length >= this.maxRounds && history.at(-1)?.status !== "driving",
    );
    return outOfRounds ? { kind: "none", reason: "round-limit" } : null;
  }

  #passTurn(): void {
    do {
      this.#index = (this.#index + 1) % this.#cars.length;
      if (this.#index === 0) this.#round++;
    } while (!isRunning(this.current));
  }
}

/** Whether a car has gone back over the line, and has yet to make up for it. */
export function isWrongWay({ cars, starts }: Race, car: Car): boolean {
  return [starts[cars.indexOf(car)], ...car.history].some(({ crossings }) => crossings > car.crossings);
}
