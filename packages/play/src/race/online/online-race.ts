import type { RaceDriver, RaceStart, RaceStatus } from "@arcade/protocol";
import { type Car, type Move, type Point, parseTrack, Race } from "@arcade/racetrack";
import { isRunning } from "@arcade/racetrack/internal";
import { Countdown, type JoinedRoom } from "../../common/index.js";
import type { RaceControls } from "../turn/controls.js";
import { Glide } from "../turn/glide.js";
import { shiftMove } from "../turn/landing-cells.js";

/** Until the server has sent the first grid and status. */
const NO_START: RaceStart = { number: 0, track: "a\n" };
const NO_STATUS: RaceStatus = { phase: "waiting", drivers: [], due: null, secondsLeft: null, waitingFor: [] };

/** Rounds that the picture may lag behind the room. Older moves are not glided. */
const MOST_LAG = 2;

type SentMove = { turn: number; move: Move };

const createRace = ({ track }: RaceStart): Race => new Race(parseTrack(track), { playOn: true, maxRounds: Infinity });

/** A race room as a screen needs it: the race as far as it has been seen, the drivers, the clock and this person's move. */
export class OnlineRace implements RaceControls {
  race = createRace(NO_START);
  readonly playback = new Glide();
  selected: Move = "NONE";
  /** The room's last word. It stays through a reconnect. */
  status = NO_STATUS;
  /** The index of this person's car, if they have one in this race. */
  car: number | null = null;
  /** Whether this person has asked for the next race. */
  ready = false;
  private start = NO_START;
  private moves: readonly Move[] = [];
  private readonly clock: Countdown;
  /** A move that was entered while the computer's cars, or the connection, were still to come. */
  private entered: Move | null = null;
  private sent: SentMove | null = null;
  /** The last move before a cut, which goes again if the room still asks for it. */
  private lost: SentMove | null = null;

  constructor(private readonly room: JoinedRoom) {
    const { raceStart, raceMoves, raceSeat, raceStatus } = room.state;
    this.clock = new Countdown(room);
    if (raceStart) this.lineUp(raceStart);
    this.moves = raceMoves;
    if (raceSeat) ({ car: this.car, ready: this.ready } = raceSeat);
    if (raceStatus) this.takeStatus(raceStatus);
    this.catchUp(0);
    room.on("joined", ({ role }) => {
      if (role === "watcher") this.car = null;
      [this.lost, this.sent] = [this.sent ?? this.lost, null];
    });
    room.on("status", () => this.sendEntered());
    room.on("race-start", (start) => this.lineUp(start));
    room.on("race-moves", () => {
      this.moves = room.state.raceMoves;
    });
    room.on("race-seat", ({ car, ready }) => {
      [this.car, this.ready] = [car, ready];
    });
    room.on("race-status", (status) => this.takeStatus(status));
  }

  /** Whether the track and the drivers have come. */
  get loaded(): boolean {
    return this.start !== NO_START && this.status.drivers.length === this.race.cars.length;
  }

  /** It counts the room's races from 1. */
  get number(): number {
    return this.start.number;
  }

  /** A race is over once its last move has been seen. */
  get phase(): RaceStatus["phase"] {
    return this.status.phase === "over" && !this.caughtUp ? "racing" : this.status.phase;
  }

  /** In the order of `race.cars`. */
  get drivers(): readonly RaceDriver[] {
    return this.status.drivers;
  }

  /** Whole seconds left for the move that a person is asked for, or until the next race. */
  get secondsLeft(): number | null {
    return this.clock.seconds;
  }

  /** Whether this person has a seat. */
  get isPlayer(): boolean {
    return this.room.state.role === "player";
  }

  get ownCar(): Car | undefined {
    return this.car === null ? undefined : this.race.cars.at(this.car);
  }

  /** Whether the computer drives for this person, until they `proceed`. */
  get hasStandIn(): boolean {
    return this.hasRunningCar && this.drivers[this.car ?? -1]?.kind === "stand-in";
  }

  get driving(): boolean {
    return this.hasRunningCar && !this.hasStandIn;
  }

  get onTurn(): boolean {
    return this.isDue && this.race.turns.length === this.moves.length;
  }

  get choosing(): boolean {
    return this.onTurn && !this.playback.sliding;
  }

  /** This person's car while it runs; else a person's that does, or any. */
  get followed(): Car {
    const { ownCar, race, drivers } = this;
    if (ownCar && (isRunning(ownCar) || this.phase !== "racing")) return ownCar;
    const running = race.cars.filter(isRunning);
    return running.find((car) => drivers[race.cars.indexOf(car)]?.kind === "person") ?? running.at(0) ?? race.current;
  }

  advance(ms: number): void {
    const behind = this.moves.length - this.race.turns.length;
    this.playback.advance(ms * Math.max(1, behind), this.race);
    this.catchUp(MOST_LAG * this.race.cars.length);
    if (!this.playback.sliding && this.race.turns.length < this.moves.length) this.showNextMove();
    this.sendEntered();
  }

  steer(by: Point): void {
    this.selected = shiftMove(this.selected, by);
  }

  /** A move that is entered early waits for the computer's cars, but not for a person, who may cut across its way. */
  playSelected(): void {
    const { due } = this.status;
    if (!this.driving || (due?.turn === this.moves.length && due.car !== this.car)) return;
    this.entered = this.selected;
    this.sendEntered();
  }

  /** What the main key or button does: plays the move, takes the wheel back, or says ready or not for the next race. */
  proceed(): void {
    if (this.driving) this.playSelected();
    else if (this.hasStandIn) this.setReady(true);
    else if (this.phase !== "racing") this.setReady(!this.ready);
  }

  /** A race begins when every player is ready, or a little after the first one is. */
  setReady(ready: boolean): void {
    this.room.client.setReady(ready);
  }

  private get hasRunningCar(): boolean {
    return this.status.phase === "racing" && this.ownCar !== undefined && isRunning(this.ownCar);
  }

  private get caughtUp(): boolean {
    return this.race.turns.length >= this.moves.length && !this.playback.sliding;
  }

  /** Whether the server waits for a move of this person's that has not gone out. */
  private get isDue(): boolean {
    const { due } = this.status;
    return due?.car === this.car && due.turn === this.moves.length && this.sent?.turn !== due.turn;
  }

  /** The same grid again, as after a reconnect, keeps the picture and what was chosen. */
  private lineUp(start: RaceStart): void {
    if (start.number === this.start.number && start.track === this.start.track) return;
    this.start = start;
    this.race = createRace(start);
    this.playback.end();
    this.moves = [];
    this.selected = "NONE";
    this.entered = null;
    this.sent = null;
    this.lost = null;
  }

  private takeStatus(status: RaceStatus): void {
    this.status = status;
    this.clock.set(status.secondsLeft);
    if (!this.driving || (status.due && status.due.car !== this.car)) this.entered = null;
    if (this.lost && this.lost.turn === status.due?.turn) this.entered = this.lost.move;
    this.lost = null;
    this.sendEntered();
  }

  private sendEntered(): void {
    const move = this.entered;
    if (!move || !this.isDue || this.room.client.status.state === "reconnecting") return;
    this.catchUp(0);
    this.sent = { turn: this.moves.length, move };
    this.entered = null;
    this.selected = "NONE";
    this.room.client.drive(move, this.sent.turn);
  }

  /** Plays at once all but the last `lag` moves. */
  private catchUp(lag: number): void {
    while (this.race.turns.length < this.moves.length - lag && !this.race.result) {
      this.showNextMove();
      this.playback.end();
    }
  }

  private showNextMove(): void {
    const { race } = this;
    if (!race.result) this.playback.begin(race.current, race.play(this.moves[race.turns.length]));
  }
}
