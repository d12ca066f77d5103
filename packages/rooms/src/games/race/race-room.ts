import { RACE_ROOM, type RaceOptions, type ServerMessage } from "@arcade/protocol/internal";
import type { PlayMessage } from "@arcade/protocol/server";
import { formatTrack, type Point, type Track } from "@arcade/racetrack";
import { placeCars } from "@arcade/racetrack/internal";
import type { GameModule, HostedGame, Place, RoomCost, RoomHost } from "../../room/game.js";
import type { Person } from "../../room/person.js";
import { secondsUntil, type Timer } from "../../time/clock.js";
import { PacedRace } from "./paced-race.js";
import { nameTrack, openTrack } from "./room-track.js";
import { RaceSearcher, type RaceSearches } from "./searcher.js";

export { RaceSearcher, type RaceSearches };

/** Racetrack's rooms. A server hands in `searches` that run in another thread, where they hold up no room's tick. */
export function hostRace(searches: RaceSearches = new RaceSearcher()): GameModule<RaceOptions> {
  return {
    estimateCost,
    describe: (options) => ({ ...options, track: nameTrack(options.track) }),
    open: (options, host) => new RaceRoom(options, host, searches),
  };
}

/** The load of each car, nearly all of it in the searches' thread. With no rivals, only stand-ins search. */
const CAR_COSTS = { none: 2, easy: 6, normal: 7, perfect: 28 };

function estimateCost({ seats, rivals }: RaceOptions): RoomCost {
  return { room: 1 + seats * CAR_COSTS[rivals], person: 0.5 };
}

/** Racetrack in a room: who has a seat, and when each race begins. */
class RaceRoom implements HostedGame {
  readonly seats: number;
  private readonly track: Track;
  private readonly cells: readonly Point[];
  /** Whether each is ready for the next race, in the order in which they came. */
  private readonly players = new Map<Person, boolean>();
  private number = 1;
  private race: PacedRace;
  /** The track as it was last sent. */
  private text = "";
  /** Runs towards the next race, once somebody is ready for it. */
  private countdown: Timer | null = null;

  constructor(
    private readonly options: RaceOptions,
    private readonly host: RoomHost,
    private readonly searches: RaceSearches,
  ) {
    ({ track: this.track, cells: this.cells } = openTrack(options.track, options.seats));
    this.seats = this.cells.length;
    this.race = this.lineUp();
  }

  admit(person: Person, watch: boolean): Place {
    if (watch || this.players.size >= this.seats) return { role: "watcher" };
    this.players.set(person, false);
    if (this.race.phase === "waiting") this.replaceRace();
    else this.race.takeOver(person);
    return { role: "player" };
  }

  greet(person: Person): void {
    person.send({ type: "race-start", number: this.number, track: this.text });
    person.send({ type: "race-moves", from: 0, moves: this.race.moves });
    this.race.noteReturn(person);
    if (this.players.has(person)) this.update();
    else person.send(this.describeStatus());
  }

  noteDrop(): void {
    this.update();
  }

  remove(person: Person): void {
    if (!this.players.delete(person)) return;
    if (this.race.phase === "waiting") this.replaceRace();
    else this.race.release(person);
    this.update();
  }

  /** Whoever comes next finds a fresh grid, not the rest of other people's race. */
  vacate(): void {
    this.replaceRace();
  }

  receive(person: Person, message: PlayMessage): void {
    if (message.type !== "drive" && message.type !== "ready") {
      person.refuse("out-of-turn", "This is a race room: a driver makes a move a turn, and that is all.");
    } else if (!this.players.has(person)) person.refuse("out-of-turn", "You are watching. Take a seat to drive.");
    else if (message.type === "ready") this.noteReady(person, message.ready);
    else if (!this.race.drive(person, message.turn, message.move)) {
      person.refuse("not-your-turn", "That move was not played: it is not your turn, or no longer.");
      this.noteReady(person, this.players.get(person) ?? false);
    }
  }

  close(): void {
    this.race.abandon();
  }

  /** During a race it says only that the person is there. Nobody is told of what changes nothing. */
  private noteReady(person: Person, ready: boolean): void {
    const { race, players } = this;
    const hadStandIn = race.phase === "racing" && race.drivers[race.findCar(person) ?? -1]?.kind === "stand-in";
    const changes = race.phase !== "racing" && players.get(person) !== ready;
    race.noteReturn(person);
    if (changes) players.set(person, ready);
    if (changes || hadStandIn) this.update();
  }

  /** Puts the cars on the grid. From race to race, each driver moves up one cell, and so one place in the order. */
  private lineUp(): PacedRace {
    const { host, searches, options } = this;
    const people = [...this.players.keys()];
    const cars = options.rivals === "none" ? Math.max(1, people.length) : this.seats;
    const track = placeCars(this.track, this.cells.slice(0, cars));
    const drivers = track.cars.map((_, car) => people.at((car + this.number - 1) % cars) ?? null);
    const level = options.rivals === "none" ? RACE_ROOM.rivals : options.rivals;
    this.text = formatTrack(track);
    return new PacedRace(track, drivers, { host, searches, level, changed: () => this.update() });
  }

  private replaceRace(): void {
    const { race, text } = this;
    race.abandon();
    if (race.phase !== "waiting") this.number++;
    this.race = this.lineUp();
    if (race.phase === "waiting" && text === this.text) return;
    this.host.broadcast({ type: "race-start", number: this.number, track: this.text });
  }

  /** Who holds the next race up. Somebody who has dropped does not. */
  private listAwaited(): Person[] {
    if (this.race.phase === "racing") return [];
    return [...this.players].flatMap(([person, ready]) => (!ready && person.connected ? [person] : []));
  }

  /** Begins a race if everybody is ready for it, and tells everyone where things stand. */
  private update(): void {
    const { players, host } = this;
    if (![...players].some(([person, ready]) => ready && person.connected)) this.cancelCountdown();
    else if (this.listAwaited().length === 0) this.begin();
    else {
      this.countdown ??= host.clock.after(host.settings.startSeconds * 1000, () => {
        this.begin();
        this.update();
      });
    }
    for (const [person, ready] of players) person.send({ type: "race-seat", car: this.race.findCar(person), ready });
    host.broadcast(this.describeStatus());
  }

  private begin(): void {
    this.cancelCountdown();
    for (const person of this.players.keys()) this.players.set(person, false);
    if (this.race.phase === "over") this.replaceRace();
    this.race.begin();
  }

  private cancelCountdown(): void {
    this.countdown?.cancel();
    this.countdown = null;
  }

  private describeStatus(): ServerMessage {
    const { phase, drivers, question } = this.race;
    const secondsLeft = this.countdown ? secondsUntil(this.host.clock, this.countdown) : question.secondsLeft;
    const waitingFor = this.listAwaited().map(({ name }) => name);
    return { type: "race-status", phase, drivers, due: question.due, secondsLeft, waitingFor };
  }
}
