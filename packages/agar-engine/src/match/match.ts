import type { Level } from "../bots/temperament.js";
import type { ReplayOutput } from "../replay/recorder.js";
import { applyMode } from "../settings/modes.js";
import { fitSettings, SEATS } from "../settings/seats.js";
import { type Settings, SettingsError } from "../settings/settings.js";
import type { WorldEvent } from "../view/events.js";
import type { Figures } from "../view/story.js";
import type { Action, PlayerId, Result, Standing, View } from "../view/view.js";
import { type Follow, followedIn } from "../world/follow.js";
import type { ViewOptions, World, WorldOptions } from "../world/world.js";
import { Round, type Seating } from "./round.js";

/** A world's options, and those of the seats, the bots and the recording. */
export type MatchOptions = WorldOptions & {
  /** People and bots together: 10 unless given. Above 20, `boardSize`, `pellets` and `spikes` grow unless given. */
  readonly seats?: number;
  /** How well the bots play: "normal" unless given. */
  readonly level?: Level;
  /** Puts all people on the first team, against the bots. Once they fill it, all teams grow with each newcomer. */
  readonly together?: boolean;
  /** Called as each round starts, for where to write its replay. */
  readonly record?: () => ReplayOutput;
};

/** A person's place in a match. It lasts from `join` to `leave`, through any number of rounds. */
export interface Seat {
  readonly name: string;
}

/**
 * Agar as people play it: seats, with bots in the free ones, round after round. It has no clock: call `step` once
 * for each `settings.tickMs`. The same options and calls give the same match, bit for bit.
 */
export class Match {
  /** People and bots together. */
  readonly seats: number;
  /** How many people it takes: `seats`, or fewer where playing together would more than double its players. */
  readonly seatsForPeople: number;
  readonly settings: Settings;
  /** How well the bots play. */
  readonly level: Level;
  readonly #seating: Seating;
  #round: Round;
  #record: MatchOptions["record"];
  /** Each person's player in this round, or null for one who came after its end. */
  readonly #people = new Map<Seat, PlayerId | null>();

  /** Throws a `SettingsError` that names a bad option. */
  constructor(options?: MatchOptions);
  /** @internal */
  constructor(original: Match);
  constructor(origin: MatchOptions | Match = {}) {
    if (origin instanceof Match) {
      this.seats = origin.seats;
      this.level = origin.level;
      this.settings = origin.settings;
      this.seatsForPeople = origin.seatsForPeople;
      this.#seating = origin.#seating;
      this.#round = origin.#round.clone();
      for (const [seat, player] of origin.#people) this.#people.set(seat, player);
      return;
    }
    const {
      seats = SEATS.default,
      seed = 0,
      level = "normal",
      mode = "classic",
      together = false,
      record,
      ...settings
    } = origin;
    this.seats = seats;
    this.level = level;
    this.settings = fitSettings(seats, applyMode(mode, settings));
    if (together && this.settings.freeForAll) throw new SettingsError("together needs teams, which freeForAll has not");
    this.seatsForPeople = together ? Math.ceil(Math.min(2 * seats, SEATS.max) / this.settings.teams) : seats;
    this.#seating = { seats, level, together };
    this.#record = record;
    this.#round = Round.start(seed, this.settings, this.#seating, record);
  }

  /**
   * A copy, bots and all, that plays on bit for bit as this match would. Neither can change the other. The seats that
   * people hold now are theirs in both. The copy records nothing.
   */
  clone(): Match {
    return new Match(this);
  }

  /** @internal */
  get world(): World {
    return this.#round.world;
  }

  /** This round's seed. */
  get seed(): number {
    return this.#round.world.seed;
  }

  /** How many ticks of this round have run. */
  get tick(): number {
    return this.#round.world.tick;
  }

  /** Game time until this round ends. */
  get secondsLeft(): number {
    return this.#round.world.secondsLeft;
  }

  /** Null until this round's time is up. */
  get result(): Result | null {
    return this.#round.world.result;
  }

  /** How many seats people hold. */
  get people(): number {
    return this.#people.size;
  }

  /**
   * Seats a person in place of the smallest bot of the team with the fewest people. One who comes after the result
   * watches until the next round. Throws a `RangeError` if people hold every seat.
   */
  join(name: string): Seat {
    if (typeof name !== "string") throw new TypeError(`a player's name must be a string, not ${typeof name}`);
    if (this.people === this.seatsForPeople)
      throw new RangeError(`the match is full: people hold all ${this.people} seats`);
    const seat = Object.freeze({ name });
    this.#people.set(seat, this.result ? null : this.#round.join(name));
    return seat;
  }

  /** Gives the seat back to a bot. After the result the final scores stay as they are. */
  leave(seat: Seat): void {
    const player = this.playerOf(seat);
    this.#people.delete(seat);
    if (player !== null && !this.result) this.#round.leave(player);
  }

  /** The id that this round's views and events give the person, or null if they came after its end. */
  playerOf(seat: Seat): PlayerId | null {
    const player = this.#people.get(seat);
    if (player === undefined) throw new RangeError("nobody holds this seat in this match: use one from join()");
    return player;
  }

  /**
   * Holds the person's pointer at an offset from their camera's centre, and splits or throws in the next tick if
   * asked. Throws a `RangeError`, and changes nothing, if the offset is not finite.
   */
  act(seat: Seat, action: Action): void {
    const player = this.playerOf(seat);
    if (player !== null && !this.result) this.#round.act(player, action);
  }

  /** Lets the bots think, runs one tick and returns what happened in it. After the result it does nothing. */
  step(): readonly WorldEvent[] {
    return this.#round.step();
  }

  /** Starts afresh with the same people and the next seed, as a new match that they had all just joined. */
  nextRound(): void {
    this.#round.stopRecording();
    this.#round = Round.start((this.seed + 1) >>> 0, this.settings, this.#seating, this.#record);
    for (const seat of this.#people.keys()) this.#people.set(seat, this.#round.join(seat.name));
  }

  /** Ends this round's recording where it stands, and records no later round. At a result it ends by itself. */
  stopRecording(): void {
    this.#record = undefined;
    this.#round.stopRecording();
  }

  /** What a person sees. */
  view(seat: Seat, options: ViewOptions = {}): View {
    const player = this.playerOf(seat);
    return player === null ? this.watch("leader", options) : this.#round.world.view(player, options);
  }

  /** What a watcher sees. In place of a player who has left, they follow the leader. */
  watch(follow: Follow = "leader", { aspect, story }: ViewOptions = {}): View {
    const { world } = this.#round;
    return world.view(followedIn(world, follow), { aspect, story, watching: true });
  }

  /** Each team's score, by team number. */
  scores(): readonly number[] {
    return this.#round.world.scores();
  }

  /** How a player has done in this round so far. */
  figures(id: PlayerId): Figures {
    return this.#round.world.figures(id);
  }

  /** All players, largest first. */
  standings(): readonly Standing[] {
    return this.#round.world.standings();
  }

  /** A fingerprint of this round's exact state, to check that two runs agree. */
  hash(): string {
    return this.#round.world.hash();
  }
}
