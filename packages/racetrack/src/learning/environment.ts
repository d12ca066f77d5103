import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { type Landing, type Motion, step } from "../rules/landing.js";
import { accelerationOf, MOVES, type Move } from "../rules/nine-moves.js";
import { DEFAULT_MAX_ROUNDS } from "../rules/race.js";
import type { Track } from "../rules/track.js";
import { leaveAlone } from "../trial/time-trial.js";
import { chooseSlip, listStarts, stepBarto } from "./barto.js";

/** The settings of a `RaceEnvironment`. */
export interface RaceEnvironmentOptions {
  /** By the game's rules (the default) a crash ends the episode. By Barto's the car may slip, and a crash restarts it. */
  readonly rules?: "game" | "barto";
  /** Under Barto's rules, the chance that a move does not accelerate. Default: the track's, or 0.1. */
  readonly slip?: number;
  /** The car on whose cell each episode starts. Default: the first; under Barto's rules, any start cell. */
  readonly car?: string;
  /** Steps after which an episode is truncated. By the game's rules, a crash costs as much. Default: 1,000. */
  readonly maxSteps?: number;
}

/** The car's whole state, and what the last step did. */
export interface RaceInfo extends Motion {
  /** After a crash under Barto's rules, the car is already back on a start cell. */
  readonly outcome: "start" | Landing["outcome"];
  /** The seed that was last given to `reset`, or else drawn by the first. */
  readonly seed: number;
}

/** What a step gives. */
export interface RaceStep {
  /** x, y, vx, vy and crossings, each scaled to lie from -1 to 1. */
  readonly observation: number[];
  readonly reward: number;
  readonly terminated: boolean;
  readonly truncated: boolean;
  readonly info: RaceInfo;
}

/** The moves since the car last set off, the latest first. Copies share them. */
interface Trail {
  readonly move: Move;
  readonly before?: Trail;
}

interface Episode {
  readonly start: Motion;
  readonly car: Motion;
  readonly trail?: Trail;
  readonly steps: number;
  readonly isOver: boolean;
}

const MAX_SEED = 2 ** 32 - 1;

/** One car alone on a track, for a learner to drive step by step. Every move has the reward -1. */
export class RaceEnvironment {
  readonly #track: Track;
  readonly #isBarto: boolean;
  readonly #slip: number;
  readonly #maxSteps: number;
  readonly #starts: readonly Motion[];
  #dice?: { readonly seed: number; readonly random: RandomGenerator };
  #episode?: Episode;

  /** Throws a `RangeError` for a bad option. */
  constructor(track: Track, options?: RaceEnvironmentOptions);
  /** @internal */
  constructor(original: RaceEnvironment);
  constructor(track: Track | RaceEnvironment, options: RaceEnvironmentOptions = {}) {
    if (track instanceof RaceEnvironment) {
      this.#track = track.#track;
      this.#isBarto = track.#isBarto;
      this.#slip = track.#slip;
      this.#maxSteps = track.#maxSteps;
      this.#starts = track.#starts;
      this.#dice = track.#dice && { seed: track.#dice.seed, random: track.#dice.random.clone() };
      this.#episode = track.#episode;
      return;
    }
    const { rules = "game", slip, car, maxSteps = DEFAULT_MAX_ROUNDS } = options;
    if (rules !== "game" && rules !== "barto") throw new RangeError(`rules must be game or barto, not ${rules}`);
    if (rules === "game" && slip) throw new RangeError("a car slips only under Barto's rules");
    if (!Number.isInteger(maxSteps) || maxSteps < 1)
      throw new RangeError(`maxSteps must be 1 or more, not ${maxSteps}`);
    this.#isBarto = rules === "barto";
    this.#track = this.#isBarto && car === undefined ? track : leaveAlone(track, car);
    this.#starts = listStarts(this.#track);
    this.#slip = this.#isBarto ? chooseSlip(track, slip) : 0;
    this.#maxSteps = maxSteps;
  }

  /** The shape of an observation, and the actions. */
  describe(): { observation: { size: number; low: number; high: number }; action: { choices: Move[] } } {
    return { observation: { size: 5, low: -1, high: 1 }, action: { choices: [...MOVES] } };
  }

  /** Begins an episode. Without a seed, the random numbers go on from the last one. */
  reset(seed?: number): Pick<RaceStep, "observation" | "info"> {
    if (seed !== undefined || !this.#dice) this.#dice = seedDice(seed ?? Math.floor(Math.random() * 1e6));
    const start = this.#drawStart(this.#dice.random);
    this.#episode = { start, car: start, steps: 0, isOver: false };
    return { observation: this.#observe(start), info: { ...start, outcome: "start", seed: this.#dice.seed } };
  }

  /** Makes a move. For an unknown one, or outside an episode, it throws and changes nothing. */
  step(action: Move): RaceStep {
    const [episode, dice] = [this.#episode, this.#dice];
    if (!episode || !dice || episode.isOver) throw new Error("no episode is under way: reset begins one");
    accelerationOf(action);
    const move = this.#isBarto && uniformFloat64(dice.random) < this.#slip ? "NONE" : action;
    const landing = this.#isBarto
      ? stepBarto(this.#track, episode.car, accelerationOf(move))
      : step(this.#track, episode.car, move);
    const { outcome } = landing;
    const restart = this.#isBarto && outcome === "crash" ? this.#drawStart(dice.random) : undefined;
    const car = restart ?? landing;
    const steps = episode.steps + 1;
    const terminated = outcome !== "moved" && !restart;
    const truncated = !terminated && steps >= this.#maxSteps;
    const trail = restart ? undefined : { move, before: episode.trail };
    this.#episode = { start: restart ?? episode.start, car, trail, steps, isOver: terminated || truncated };
    const reward = terminated && outcome === "crash" ? -this.#maxSteps : -1;
    const { x, y, vx, vy, crossings } = car;
    const info = { x, y, vx, vy, crossings, outcome, seed: dice.seed };
    return { observation: this.#observe(car), reward, terminated, truncated, info };
  }

  /** A copy that goes on as this one would, slips and all. Neither changes the other. */
  clone(): RaceEnvironment {
    return new RaceEnvironment(this);
  }

  /**
   * The episode as a track with its one car, and the moves to play on it. Under Barto's rules that is the run since the
   * last crash, with `NONE` for each slip, and `skipped` counts the moves before it. `finished` tells whether the episode
   * reached the goal. A `Race` on these moves may not: its rules miss a goal that a move only grazes.
   */
  record(): { track: Track; moves: Move[]; skipped: number; finished: boolean } {
    if (!this.#episode) throw new Error("there is no episode yet: reset begins one");
    const { x, y } = this.#episode.start;
    const { width, height, cells, cars } = this.#track;
    const moves: Move[] = [];
    for (let trail = this.#episode.trail; trail; trail = trail.before) moves.push(trail.move);
    const car = cars.find((own) => own.x === x && own.y === y) ?? { id: "a", x, y };
    return {
      track: { width, height, cells, cars: [car] },
      moves: moves.reverse(),
      skipped: this.#episode.steps - moves.length,
      finished: this.#episode.car.crossings === 1,
    };
  }

  #drawStart(random: RandomGenerator): Motion {
    return this.#starts[uniformInt(random, 0, this.#starts.length - 1)];
  }

  #observe({ x, y, vx, vy, crossings }: Motion): number[] {
    const { width, height } = this.#track;
    // To reach a speed v takes v (v + 1) / 2 cells, so that no car is faster than these roots but in its crash.
    const scaled = [
      (2 * x + 1) / width - 1,
      (2 * y + 1) / height - 1,
      vx / Math.sqrt(2 * width),
      vy / Math.sqrt(2 * height),
      crossings / 2,
    ];
    return scaled.map((value) => Math.max(-1, Math.min(1, value)));
  }
}

function seedDice(seed: number): { seed: number; random: RandomGenerator } {
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(`seed must be a whole number from 0 to ${MAX_SEED}, not ${seed}`);
  }
  const random = xoroshiro128plus(seed);
  // Small seeds all begin alike.
  random.jump();
  return { seed, random };
}
