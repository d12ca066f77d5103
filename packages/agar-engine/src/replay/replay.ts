import type { Settings } from "../settings/settings.js";
import type { WorldEvent } from "../view/events.js";
import type { Figures } from "../view/story.js";
import type { PlayerId, Result, Standing, View } from "../view/view.js";
import { type Follow, followedIn } from "../world/follow.js";
import { applyInput } from "../world/input.js";
import { type ViewOptions, World } from "../world/world.js";
import { Contents, type RecordedPlayer } from "./contents.js";
import type { Entry } from "./entries.js";

/** A recorded round, played again from its inputs. It has no clock: call `step` once for each tick. */
export class Replay {
  readonly seed: number;
  readonly settings: Settings;
  /** How many ticks the recording holds. */
  readonly ticks: number;
  /** How the recording ends: when time was up, stopped before that, or cut off without a hash, as by a crash. */
  readonly ending: "result" | "stopped" | "cut";
  /** Everybody who joined, in that order. */
  readonly players: readonly RecordedPlayer[];
  readonly #contents: Contents;
  #world: World;
  #entries: Generator<Entry>;

  /** Checks the whole file, whose bytes it keeps. Throws a `ReplayError` if it is damaged, newer or no replay. */
  constructor(bytes: Uint8Array) {
    if (!ArrayBuffer.isView(bytes)) throw new TypeError("a replay is read from a Uint8Array of the file's bytes");
    const contents = new Contents(bytes);
    this.#contents = contents;
    this.seed = contents.seed;
    this.settings = contents.settings;
    this.ticks = contents.ticks;
    this.players = contents.players;
    if (contents.hash === null) this.ending = "cut";
    else this.ending = contents.reachesResult ? "result" : "stopped";
    this.#world = this.#newWorld();
    this.#entries = contents.entries();
    this.#settle();
  }

  /** How many ticks have been played. */
  get tick(): number {
    return this.#world.tick;
  }

  /** Null until time is up. */
  get result(): Result | null {
    return this.#world.result;
  }

  /** The hash that `hash()` must give after the last tick, or null if the recording was cut. */
  get recordedHash(): string | null {
    return this.#contents.hash;
  }

  /** Plays one tick and returns what happened in it. After the last it does nothing. */
  step(): readonly WorldEvent[] {
    if (this.tick === this.ticks) return [];
    this.#applyInputs();
    const events = this.#world.step();
    this.#settle();
    return events;
  }

  /** Goes back to before the first tick. */
  rewind(): void {
    this.#world = this.#newWorld();
    this.#entries = this.#contents.entries();
    this.#settle();
  }

  /** What a watcher sees. In place of a player who is not there, they follow the leader. */
  watch(follow: Follow = "leader", { aspect, story }: ViewOptions = {}): View {
    return this.#world.view(followedIn(this.#world, follow), { aspect, story, watching: true });
  }

  /** Each team's score, by team number. */
  scores(): readonly number[] {
    return this.#world.scores();
  }

  /** How a player has done in this round so far. */
  figures(id: PlayerId): Figures {
    return this.#world.figures(id);
  }

  /** All players, largest first. */
  standings(): readonly Standing[] {
    return this.#world.standings();
  }

  /** A fingerprint of the exact state. */
  hash(): string {
    return this.#world.hash();
  }

  #newWorld(): World {
    return new World({ ...this.settings, seed: this.seed });
  }

  /** Carries out the inputs up to the next tick. */
  #applyInputs(): void {
    for (let next = this.#entries.next(); !next.done && next.value.type !== "tick"; next = this.#entries.next()) {
      applyInput(this.#world, next.value);
    }
  }

  /** A stopped recording's hash counts the inputs that came after its last tick. */
  #settle(): void {
    if (this.tick === this.ticks && this.ending === "stopped") this.#applyInputs();
  }
}
