import { Match, type MatchOptions, type Seat } from "../match/match.js";
import type { Action, Followed, Result, View } from "../view/view.js";
import { quantise } from "../world/input.js";
import { OBSERVATION_SIZE, observe } from "./observation.js";

/** How many ticks an action is held for. */
const STEP_TICKS = 10;
const NAME = "Agent";

/** A match's options, in which `seed` is the first episode's. `views` adds the agent's whole view to `info`. */
export type EnvironmentOptions = Omit<MatchOptions, "record" | "together"> & { readonly views?: boolean };

/** The shape of observations and of actions. */
export interface EnvironmentDescription {
  readonly observation: { readonly size: number; readonly low: number; readonly high: number };
  /** The fields of an `Action`, and how many ticks it is held for. */
  readonly action: { readonly numbers: readonly string[]; readonly flags: readonly string[]; readonly ticks: number };
}

/** What an episode tells beside the observation. `size`, `rank` and `team` are the agent's. */
export interface EnvironmentInfo extends Pick<Followed, "size" | "rank" | "team"> {
  readonly seed: number;
  readonly tick: number;
  /** Only once time is up. */
  readonly result?: Result;
  /** Only with the option `views`. */
  readonly view?: View;
}

/** What an action led to. */
export interface EnvironmentStep {
  readonly observation: number[];
  /** The change in the agent's size. */
  readonly reward: number;
  /** True once time is up. An agent that is eaten comes back, and its episode goes on. */
  readonly terminated: boolean;
  /** Always false: the time left is observed, and the match's end is one of its rules. */
  readonly truncated: boolean;
  readonly info: EnvironmentInfo;
}

/** An episode's actions, the latest first. Copies share what they have in common. */
type History = { readonly action: Action; readonly earlier: History } | null;

function hold(match: Match, seat: Seat, action: Action): void {
  match.act(seat, action);
  for (let tick = 0; tick < STEP_TICKS; tick++) match.step();
}

/** Agar for reinforcement learning: one agent against built-in bots. An episode is one round of a `Match`. */
export class AgarEnvironment {
  readonly #options: MatchOptions;
  readonly #views: boolean;
  #nextSeed: number;
  #match: Match;
  #seat: Seat;
  #history: History = null;
  /** The agent's, when it last looked. */
  #size: number;

  /** Throws a `SettingsError` that names a bad option. */
  constructor(options?: EnvironmentOptions);
  /** @internal */
  constructor(original: AgarEnvironment);
  constructor(origin: EnvironmentOptions | AgarEnvironment = {}) {
    if (origin instanceof AgarEnvironment) {
      this.#options = origin.#options;
      this.#views = origin.#views;
      this.#nextSeed = origin.#nextSeed;
      this.#match = origin.#match.clone();
      this.#seat = origin.#seat;
      this.#history = origin.#history;
      this.#size = origin.#size;
      return;
    }
    const { views = false, ...options } = origin;
    this.#options = Object.freeze(options);
    this.#views = views;
    this.#match = new Match(options);
    this.#seat = this.#match.join(NAME);
    this.#nextSeed = this.#match.seed;
    this.#size = this.#match.settings.startSize;
  }

  /** The shape of observations and of actions, which no option changes. */
  describe(): EnvironmentDescription {
    return {
      observation: { size: OBSERVATION_SIZE, low: -1, high: 1 },
      action: { numbers: ["dx", "dy"], flags: ["split", "throw"], ticks: STEP_TICKS },
    };
  }

  /** Starts an episode. Unless given, its seed is one more than the last episode's. */
  reset(seed: number = this.#nextSeed): Pick<EnvironmentStep, "observation" | "info"> {
    this.#match = new Match({ ...this.#options, seed });
    this.#seat = this.#match.join(NAME);
    this.#history = null;
    this.#nextSeed = (seed + 1) >>> 0;
    return this.#look();
  }

  /** Holds an action for ten ticks. Throws a `RangeError`, and changes nothing, for a bad action or after the end. */
  step(action: Action): EnvironmentStep {
    const match = this.#match;
    if (match.result) throw new RangeError("the episode is over: reset starts another");
    const kept = quantise(action);
    const before = this.#size;
    hold(match, this.#seat, kept);
    this.#history = { action: kept, earlier: this.#history };
    const { observation, info } = this.#look();
    return { observation, reward: info.size - before, terminated: match.result !== null, truncated: false, info };
  }

  /** A snapshot: a copy that goes on exactly as this one would. Neither can change the other. */
  clone(): AgarEnvironment {
    return new AgarEnvironment(this);
  }

  /** The episode so far, as the bytes of a replay. It is played again for this, so that steps pay for no recording. */
  toReplay(): Uint8Array {
    const actions: Action[] = [];
    for (let past = this.#history; past; past = past.earlier) actions.push(past.action);
    const pieces: Uint8Array[] = [];
    const output = { append: (bytes: Uint8Array): void => void pieces.push(bytes), close(): void {} };
    const match = new Match({ ...this.#options, seed: this.#match.seed, record: () => output });
    const seat = match.join(NAME);
    for (const action of actions.reverse()) hold(match, seat, action);
    match.stopRecording();
    const replay = new Uint8Array(pieces.reduce((length: number, piece: Uint8Array) => length + piece.length, 0));
    let at = 0;
    for (const piece of pieces) {
      replay.set(piece, at);
      at += piece.length;
    }
    return replay;
  }

  #look(): Pick<EnvironmentStep, "observation" | "info"> {
    const view = this.#match.view(this.#seat);
    const { player, tick, result } = view;
    if (!player) throw new Error("the agent has no player");
    const { size, rank, team } = player;
    this.#size = size;
    const info = {
      seed: this.#match.seed,
      tick,
      size,
      rank,
      team,
      ...(result && { result }),
      ...(this.#views && { view }),
    };
    return { observation: observe(view, player), info };
  }
}
