import type { RaceDriver, RaceStatus } from "@arcade/protocol";
import { RACE_ROUND_MS } from "@arcade/protocol/internal";
import type { Decision, Level, Move, Race, Track } from "@arcade/racetrack";
import { isRunning } from "@arcade/racetrack/internal";
import type { RoomHost } from "../../room/game.js";
import type { Person } from "../../room/person.js";
import { secondsUntil, type Timer } from "../../time/clock.js";
import { type MoveQuestion, type RaceSearches, startRace } from "./searcher.js";

/** Turns that a person may miss in a row before the computer stands in. */
const MISSED_TURNS = 3;
/** The others may take so many times the winner's moves, and a few more. A race with no winner ends too. */
const ROUNDS = { timesWinner: 4, more: 20, most: 2000 };

let racesSoFar = 0;

/** Who has a car. `name` outlasts a person who leaves. */
interface Entry {
  person: Person | null;
  name: string | null;
  missed: number;
  place: number | null;
  best: number | null;
}

/** What a race needs of its room. */
export interface RaceContext {
  readonly host: RoomHost;
  readonly searches: RaceSearches;
  /** Drives the cars that no person does. */
  readonly level: Level;
  /** The drivers, the places or the clock have changed, or the race is over. */
  changed(): void;
}

/** One race in a room: whose turn it is, their clock, and the computer's moves at a pace that can be watched. */
export class PacedRace {
  phase: RaceStatus["phase"] = "waiting";
  readonly moves: Move[] = [];
  private readonly id = ++racesSoFar;
  private readonly race: Race;
  private readonly entries: Entry[];
  private abandoned = false;
  private lastRound = ROUNDS.most;
  /** What the current turn waits for. An answer to an earlier one is dropped. */
  private wait: { forPerson: boolean; timer?: Timer } | null = null;

  /** `people` has an entry for each of the track's cars: null is the computer. */
  constructor(
    readonly track: Track,
    people: readonly (Person | null)[],
    private readonly context: RaceContext,
  ) {
    this.race = startRace(track);
    this.entries = people.map((person) => ({ person, name: person?.name ?? null, missed: 0, place: null, best: null }));
  }

  get drivers(): RaceDriver[] {
    return this.entries.map(({ person, name, missed, place, best }, car) => {
      const isPerson = name !== null && (person !== null || !this.isDriven(car));
      const kind = !isPerson ? "computer" : missed < MISSED_TURNS ? "person" : "stand-in";
      return { name: isPerson ? name : this.context.level, kind, place, best };
    });
  }

  /** The move that a person is asked for, and their time for it. */
  get question(): Pick<RaceStatus, "due" | "secondsLeft"> {
    const timer = this.wait?.forPerson && this.wait.timer;
    if (!timer) return { due: null, secondsLeft: null };
    return {
      due: { turn: this.moves.length, car: this.current },
      secondsLeft: secondsUntil(this.context.host.clock, timer),
    };
  }

  findCar(person: Person): number | null {
    const car = this.entries.findIndex((entry) => entry.person === person);
    return car < 0 ? null : car;
  }

  begin(): void {
    this.phase = "racing";
    this.beginTurn();
    this.findBests().catch((error: unknown) => this.context.host.fail(error));
  }

  /** Gives a newcomer one of the computer's running cars, if there is one: the car that they left, or else the first. */
  takeOver(person: Person): void {
    const free = this.entries.filter((entry, car) => !entry.person && this.isDriven(car));
    const entry = free.find(({ name }) => name === person.name) ?? free.at(0);
    if (entry) Object.assign(entry, { person, name: person.name, missed: 0 });
    this.reconsider();
  }

  release(person: Person): void {
    for (const entry of this.entries) if (entry.person === person) entry.person = null;
    this.reconsider();
  }

  /** Any sign of life sends a stand-in away. */
  noteReturn(person: Person): void {
    for (const [car, entry] of this.entries.entries())
      if (entry.person === person && this.isDriven(car)) entry.missed = 0;
    this.reconsider();
  }

  /** Returns whether this was the move that was due. */
  drive(person: Person, turn: number, move: Move): boolean {
    if (this.phase !== "racing" || turn !== this.moves.length || this.findCar(person) !== this.current) return false;
    this.entries[this.current].missed = 0;
    this.play({ move, status: "driving" });
    return true;
  }

  /** The room has no more use for this race. */
  abandon(): void {
    this.abandoned = true;
    if (this.phase === "racing") this.end();
  }

  private get current(): number {
    return this.race.cars.indexOf(this.race.current);
  }

  private isDriven(car: number): boolean {
    return this.phase !== "over" && isRunning(this.race.cars[car]);
  }

  private isSteered(car: number): boolean {
    const { person, missed } = this.entries[car];
    return person !== null && missed < MISSED_TURNS && this.isDriven(car);
  }

  private end(): void {
    this.phase = "over";
    this.endWait();
    this.context.searches.forget(this.id);
  }

  private endWait(): void {
    this.wait?.timer?.cancel();
    this.wait = null;
  }

  /** Begins the turn again if its car has changed hands. */
  private reconsider(): void {
    if (this.wait && this.wait.forPerson !== this.isSteered(this.current)) this.beginTurn();
  }

  private beginTurn(): void {
    const { host, level } = this.context;
    this.endWait();
    if (this.isSteered(this.current)) {
      this.wait = { forPerson: true, timer: host.clock.after(host.settings.turnSeconds * 1000, () => this.timeOut()) };
      return;
    }
    this.wait = { forPerson: false };
    this.askComputer(level, RACE_ROUND_MS / this.race.cars.filter(isRunning).length / host.settings.racePace);
  }

  private timeOut(): void {
    const entry = this.entries[this.current];
    this.askComputer("safe", 0, () => {
      const text =
        ++entry.missed < MISSED_TURNS
          ? `Time ran out, so a safe move was made for ${entry.name}.`
          : `The computer drives for ${entry.name} until they are back.`;
      this.context.host.broadcast({ type: "chat", from: null, text });
    });
  }

  /** Plays the computer's move once it is found and `afterMs` have passed, unless the turn is over by then. */
  private askComputer(driver: MoveQuestion["driver"], afterMs: number, beforePlaying?: () => void): void {
    const { wait, id: race, track } = this;
    const { host, searches } = this.context;
    const dueMs = host.clock.now() + afterMs;
    const ask = async (): Promise<void> => {
      const choice = await searches.decide({ race, track, moves: this.moves, driver });
      if (!wait || this.wait !== wait) return;
      wait.timer = host.clock.after(Math.max(0, dueMs - host.clock.now()), () => {
        beforePlaying?.();
        this.play(choice);
      });
    };
    ask().catch((error: unknown) => this.wait === wait && host.fail(error));
  }

  private play(choice: Move | Decision): void {
    const { race, context } = this;
    const [entry, wasAsked] = [this.entries[this.current], this.wait?.forPerson];
    const { history } = race.current;
    const { move, outcome } = race.play(choice);
    context.host.broadcast({ type: "race-moves", from: this.moves.length, moves: [move] });
    this.moves.push(move);
    if (outcome !== "moved" && !entry.person) entry.name = null;
    if (outcome === "finish") {
      entry.place = this.entries.filter(({ place }) => place !== null).length + 1;
      this.lastRound = Math.min(this.lastRound, ROUNDS.timesWinner * history.length + ROUNDS.more);
    }
    if (race.result || race.round > this.lastRound) this.end();
    else this.beginTurn();
    if (wasAsked || outcome !== "moved" || this.wait?.forPerson !== false) context.changed();
  }

  /** One at a time, so that other rooms' cars get their moves in between. */
  private async findBests(): Promise<void> {
    for (const [car, { id }] of this.track.cars.entries()) {
      if (this.abandoned) return;
      this.entries[car].best = await this.context.searches.countBest(this.track, id);
    }
    if (!this.abandoned) this.context.changed();
  }
}
