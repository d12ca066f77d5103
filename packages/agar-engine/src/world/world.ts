import { applyMode, type Mode } from "../settings/modes.js";
import { parseSettings, type Settings, ticksIn } from "../settings/settings.js";
import { hashState } from "../state/hash.js";
import type { Player } from "../state/players.js";
import { spawn } from "../state/spawn.js";
import { State } from "../state/state.js";
import { collide } from "../tick/collide.js";
import { eat } from "../tick/eat.js";
import { explode } from "../tick/explode.js";
import { gather } from "../tick/gather.js";
import { melt } from "../tick/melt.js";
import { merge } from "../tick/merge.js";
import { move } from "../tick/move.js";
import { obey } from "../tick/obey.js";
import { respawn } from "../tick/respawn.js";
import type { WorldEvent } from "../view/events.js";
import type { Figures } from "../view/story.js";
import type { Action, Followed, PlayerId, Result, Standing, View } from "../view/view.js";
import { Chronicle } from "./chronicle.js";
import { measureStanding, Scoreboard } from "./scoreboard.js";
import { Sight } from "./sight.js";

/** A seed, which is 0 unless given, a mode, which is "classic" unless given, and any settings that differ from it. */
export type WorldOptions = Partial<Settings> & { readonly seed?: number; readonly mode?: Mode };

/** How to take a view. */
export interface ViewOptions {
  /** The screen's width over its height. Unless given, the camera is the widest that the settings allow. */
  readonly aspect?: number;
  /** Adds the match's `story` to the view. */
  readonly story?: boolean;
  /** @internal True if the viewer follows the player without being them. */
  readonly watching?: boolean;
}

/** An aim further out than this is drawn in along its direction, since its square could overflow. */
const FURTHEST_AIM = 1e12;

/** Refuses an aim that is not finite, and returns the factor that brings it within `FURTHEST_AIM`. */
function checkAim(x: number, y: number): number {
  if (!Number.isFinite(x) || !Number.isFinite(y)) {
    throw new RangeError(`an aim must be two finite numbers, not (${String(x)}, ${String(y)})`);
  }
  return Math.min(1, FURTHEST_AIM / Math.max(Math.abs(x), Math.abs(y)));
}

/**
 * One match of Agar. It has no clock: call `step` once for each tick. The same seed and calls give the same world,
 * bit for bit. Methods that take a player's id throw a `RangeError` if there is no such player.
 */
export class World {
  readonly seed: number;
  readonly settings: Settings;
  /** @internal */
  readonly state: State;
  /** @internal */
  readonly chronicle: Chronicle;
  readonly #lastTick: number;
  #result: Result | null = null;
  #scoreboard: Scoreboard | undefined;

  /** Throws a `SettingsError` that names a bad seed or setting. */
  constructor(options?: WorldOptions);
  /** @internal */
  constructor(original: World);
  constructor(origin: WorldOptions | World = {}) {
    if (origin instanceof World) {
      this.seed = origin.seed;
      this.state = new State(origin.state, origin.settings);
      this.#result = origin.#result;
    } else {
      const { seed = 0, mode = "classic", ...settings } = origin;
      this.seed = seed;
      this.state = new State(seed, parseSettings(applyMode(mode, settings)));
    }
    this.settings = this.state.settings;
    this.#lastTick = ticksIn(this.settings.seconds, this.settings);
    this.chronicle = new Chronicle(this.state, this.#lastTick, () => this.scoreboard);
    if (origin instanceof World) this.chronicle.copyFrom(origin.chronicle);
  }

  /** A copy that plays on bit for bit as this world would, with the same ids. Neither can change the other. */
  clone(): World {
    return new World(this);
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.state.tick;
  }

  /** Game time until the match ends. */
  get secondsLeft(): number {
    return this.#secondsUntil(this.#lastTick);
  }

  /** Null until time is up. */
  get result(): Result | null {
    return this.#result;
  }

  /** How many pellets, thrown foods, cells and spikes have been eaten so far. */
  get meals(): number {
    return this.state.meals;
  }

  /** Adds a player, with a first cell, to the team with the fewest members. */
  join(name: string): PlayerId {
    if (typeof name !== "string") throw new TypeError(`a player's name must be a string, not ${typeof name}`);
    const player = this.state.players.add(name);
    spawn(this.state, player);
    this.chronicle.noteJoin(player);
    this.#scoreboard = undefined;
    return player.id;
  }

  /** Removes a player and their cells. */
  leave(id: PlayerId): void {
    const player = this.state.players.get(id);
    for (const cell of [...player.cells]) this.state.remove(cell);
    this.state.players.remove(player);
    this.#scoreboard = undefined;
  }

  /** Whether this player has joined and not left. */
  has(id: PlayerId): boolean {
    return this.state.players.has(id);
  }

  /** Aims at a fixed point of the board. Throws a `RangeError`, and changes nothing, if it is not finite. */
  aim(id: PlayerId, x: number, y: number): void {
    const player = this.state.players.get(id);
    const scale = checkAim(x, y);
    player.pointing = false;
    this.state.players.aimX[player.slot] = x * scale;
    this.state.players.aimY[player.slot] = y * scale;
  }

  /** Aims as a mouse does, at an offset that travels with the camera, and splits or throws if the action says so. */
  act(id: PlayerId, action: Action): void {
    const player = this.state.players.get(id);
    const { dx, dy } = action;
    const scale = checkAim(dx, dy);
    player.pointing = true;
    player.pointerX = dx * scale;
    player.pointerY = dy * scale;
    if (action.split) player.wantsSplit = true;
    if (action.throw) player.wantsThrow = true;
  }

  /** Splits the player's cells in the next tick, once however often it is asked. */
  split(id: PlayerId): void {
    this.state.players.get(id).wantsSplit = true;
  }

  /** Throws food from the player's cells in the next tick, once however often it is asked. */
  throw(id: PlayerId): void {
    this.state.players.get(id).wantsThrow = true;
  }

  /** Runs one tick and returns what happened in it. Before the first player joins and after the end, it does nothing. */
  step(): readonly WorldEvent[] {
    const { state } = this;
    if (this.#result || state.players.joined === 0) return [];
    state.tick++;
    state.events = [];
    obey(state);
    move(state);
    gather(state);
    collide(state);
    eat(state);
    explode(state);
    merge(state);
    melt(state);
    respawn(state);
    state.sweep();
    this.#scoreboard = undefined;
    this.chronicle.noteTick();
    if (state.tick === this.#lastTick) {
      this.#result = this.scoreboard.result();
      state.events.push({ type: "end", result: this.#result });
    }
    return state.events;
  }

  /** What a player sees or, for null, the whole board. Taking a view never changes the match. */
  view(id: PlayerId | null, options: ViewOptions = {}): View {
    const { aspect, watching = false } = options;
    const { state, settings } = this;
    const player = id === null ? undefined : state.players.get(id);
    const { camera, cells, spikes, food } = new Sight(state, player, aspect);
    const view = {
      tick: state.tick,
      secondsLeft: this.secondsLeft,
      boardSize: settings.boardSize,
      settings,
      camera,
      player: player ? this.#followed(player) : null,
      watching: watching || !player,
      cells,
      spikes,
      food,
      scores: settings.freeForAll ? [] : this.scores(),
      leaderboard: this.scoreboard.leaders,
      players: state.players.count,
      result: this.#result,
    };
    return options.story ? { ...view, story: this.chronicle.tell(player) } : view;
  }

  /** Each team's score, by team number. */
  scores(): readonly number[] {
    return this.scoreboard.scores;
  }

  /** One player's name, team and size. */
  standing(id: PlayerId): Standing {
    return measureStanding(this.state, this.state.players.get(id));
  }

  /** How a player has done in the match so far. */
  figures(id: PlayerId): Figures {
    return this.chronicle.sumUp(this.state.players.get(id));
  }

  /** All players, largest first. */
  standings(): readonly Standing[] {
    return this.scoreboard.standings;
  }

  /** A fingerprint of the exact state, to check that two runs agree. */
  hash(): string {
    return hashState(this.state);
  }

  /** @internal */
  get scoreboard(): Scoreboard {
    this.#scoreboard ??= new Scoreboard(this.state);
    return this.#scoreboard;
  }

  #followed(player: Player): Followed {
    const { id, name, team, size } = measureStanding(this.state, player);
    const respawnSeconds = player.cells.length > 0 ? null : this.#secondsUntil(player.respawnTick);
    return { id, name, team, size, rank: this.scoreboard.ranks[player.slot], respawnSeconds };
  }

  #secondsUntil(tick: number): number {
    return ((tick - this.state.tick) * this.settings.tickMs) / 1000;
  }
}
