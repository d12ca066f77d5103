import { accelerationOf, MOVES, type Move, type Point } from "../move.js";
import { type Motion, pathBetween } from "../step.js";
import { type Bitboard, cellsFrom, countBits, SparseBoard } from "./bitboard.js";
import { advance, type Course } from "./course.js";
import { COAST, type Launch, routeTo, type Squad, type Standing, sameStanding } from "./frontier.js";
import { DEFAULT_MEMORY_BUDGET, Memory } from "./memory.js";
import { type Terrain, terrainOf } from "./terrain.js";

/** How far a search has come. */
export interface SearchProgress {
  /** No route has this many moves, or fewer. */
  readonly moves: number;
  /** States of the car visited so far. */
  readonly states: number;
}

/** The settings of a search. */
export interface SearchOptions {
  /** Called each time that the search looks one move further. Throw from it to cancel the search. */
  readonly onProgress?: (progress: SearchProgress) => void;
  /** Bytes after which the search gives up with a `SearchError`. Default: 800 MiB. */
  readonly memoryBudget?: number;
}

/** What a search found. */
export interface Found {
  /** A route of the fewest moves, or `undefined` if there is none. */
  readonly route: Move[] | undefined;
  /** States of the car that the search visited. */
  readonly states: number;
}

/** All that the search knows of the states with one standing. */
interface Plane extends Standing {
  /** For each velocity, the cells from which a car has set off with it. */
  readonly launched: Map<number, Bitboard>;
  /** Where the cars that are now being moved come down. */
  readonly landed: SparseBoard;
}

/** The squads of one plane that can change to one velocity. */
interface Wave {
  readonly vx: number;
  readonly vy: number;
  readonly sources: Int32Array[];
}

/** What a squad and its array take on the heap, beside the numbers in it. */
const SQUAD_BYTES = 160;

/** A velocity as one small integer. No speed comes near 2^13, as no side of a track does. */
const velocityKey = (vx: number, vy: number): number => vy * 2 ** 14 + vx;

/** Finds a route of the fewest moves along a course, for a car that begins with one of `firstMoves`. */
export function search(
  course: Course,
  start: Motion,
  { onProgress, memoryBudget = DEFAULT_MEMORY_BUDGET }: SearchOptions = {},
  firstMoves: readonly Move[] = MOVES,
): Found {
  return new Search(course, new Memory(memoryBudget)).run(start, firstMoves, onProgress);
}

/**
 * Breadth-first search with a bitboard for each velocity. Cars with one velocity all trace the same line, so 32 of
 * them move at once. Only the few that touch a landmark are moved one by one, by the full rules.
 *
 * A car is dropped if another has set off from its cell with its velocity no later, and with no worse a standing:
 * that one wins at least as soon by the same moves. This also ends the search, though crossings have no lower bound.
 */
class Search {
  readonly #course: Course;
  readonly #terrain: Terrain;
  readonly #memory: Memory;
  /** Best standing first, so that each plane is moved before those that it can outdo. */
  readonly #planes: Plane[] = [];
  readonly #launching: SparseBoard;
  readonly #launchingPairs: Int32Array;
  readonly #lines = new Map<number, Int32Array>();
  #states = 0;

  constructor(course: Course, memory: Memory) {
    this.#course = course;
    this.#memory = memory;
    this.#terrain = terrainOf(course);
    this.#launching = this.#newSparseBoard();
    this.#launchingPairs = memory.take(2 * this.#terrain.layout.words);
  }

  run(start: Motion, firstMoves: readonly Move[], onProgress: SearchOptions["onProgress"]): Found {
    const { layout } = this.#terrain;
    const frontiers: Squad<Plane>[][] = [];
    const everyAcceleration = MOVES.map(accelerationOf);
    let accelerations = firstMoves.map(accelerationOf);
    let frontier: Squad<Plane>[] = [];
    this.#planeOf({ crossings: start.crossings, crossed: 0 }).landed.addFrom(layout.bitOf(start.x, start.y), 1);
    this.#collect(start.vx, start.vy, frontier);

    while (frontier.length > 0) {
      frontiers.push(frontier);
      const next: Squad<Plane>[] = [];
      for (const plane of [...this.#planes]) {
        for (const wave of wavesOf(frontier, plane, accelerations)) {
          const arrival = this.#move(plane, wave, this.#gather(plane, wave));
          if (arrival) return { route: routeTo(arrival, frontiers, this.#course, layout), states: this.#states };
          this.#collect(wave.vx, wave.vy, next);
        }
      }
      onProgress?.({ moves: frontiers.length, states: this.#states });
      frontier = next;
      accelerations = everyAcceleration;
    }
    return { route: undefined, states: this.#states };
  }

  /** Merges a wave's cars, less those that have set off like this before, and returns the words that hold any. */
  #gather(plane: Plane, { vx, vy, sources }: Wave): Int32Array {
    const key = velocityKey(vx, vy);
    const launched = plane.launched.get(key) ?? this.#memory.take(this.#terrain.layout.words);
    plane.launched.set(key, launched);
    const launching = this.#launching;
    for (const pairs of sources) {
      for (let index = 0; index < pairs.length; index += 2) {
        const word = pairs[index];
        const fresh = pairs[index + 1] & ~launched[word];
        if (fresh === 0) continue;
        launched[word] |= fresh;
        launching.addWord(word, fresh);
      }
    }
    const pairs = this.#launchingPairs.subarray(0, launching.drainInto(this.#launchingPairs));
    for (const better of this.#planes) {
      if (better === plane || better.crossings < plane.crossings || better.crossed < plane.crossed) continue;
      const outdone = better.launched.get(key);
      if (!outdone) continue;
      for (let index = 0; index < pairs.length; index += 2) pairs[index + 1] &= ~outdone[pairs[index]];
    }
    return pairs;
  }

  /** Moves the cars in `pairs` by the wave's velocity. Returns one that reaches the course's end, if any does. */
  #move(plane: Plane, wave: Wave, pairs: Int32Array): Launch | undefined {
    if (pairs.length === 0) return undefined;
    const { layout, road, landmarks } = this.#terrain;
    const line = this.#lineOf(wave);
    const length = wave.vy * layout.stride + wave.vx;
    for (let index = 0; index < pairs.length; index += 2) {
      const bit = pairs[index] << 5;
      let rolling = pairs[index + 1];
      let onLandmark = 0;
      for (let steps = 0; steps < line.length && rolling !== 0; steps++) {
        const stopped = rolling & ~cellsFrom(road, bit + line[steps]);
        if (stopped === 0) continue;
        rolling ^= stopped;
        onLandmark |= stopped & cellsFrom(landmarks, bit + line[steps]);
      }
      if (rolling !== 0) plane.landed.addFrom(bit + length, rolling);
      const arrival = onLandmark === 0 ? undefined : this.#moveOneByOne(plane, wave, bit, onLandmark);
      if (arrival) return arrival;
    }
    return undefined;
  }

  #moveOneByOne({ crossings, crossed }: Plane, { vx, vy }: Wave, firstBit: number, cars: number): Launch | undefined {
    const { layout } = this.#terrain;
    for (let rest = cars; rest !== 0; rest &= rest - 1) {
      const bit = firstBit + 31 - Math.clz32(rest & -rest);
      const launch = { x: layout.xOf(bit), y: layout.yOf(bit), vx, vy, crossings, crossed };
      const landing = advance(this.#course, launch, COAST);
      if (landing === "arrived") return launch;
      if (landing !== "failed") this.#planeOf(landing).landed.addFrom(layout.bitOf(landing.x, landing.y), 1);
    }
    return undefined;
  }

  /** Adds the cars that have landed to a frontier, with the velocity that brought them there. */
  #collect(vx: number, vy: number, frontier: Squad<Plane>[]): void {
    for (const plane of this.#planes) {
      if (plane.landed.size === 0) continue;
      this.#memory.charge(SQUAD_BYTES);
      const pairs = this.#memory.take(2 * plane.landed.size);
      plane.landed.drainInto(pairs);
      for (let index = 1; index < pairs.length; index += 2) this.#states += countBits(pairs[index]);
      frontier.push({ standing: plane, vx, vy, pairs });
    }
  }

  /** Bits from a car's cell to each cell that it touches at a velocity, its own first. */
  #lineOf({ vx, vy }: Wave): Int32Array {
    const known = this.#lines.get(velocityKey(vx, vy));
    if (known) return known;
    const own = { x: 0, y: 0 };
    const cells = [own, ...pathBetween(own, { x: vx, y: vy })];
    const line = new Int32Array(cells.map(({ x, y }) => y * this.#terrain.layout.stride + x));
    this.#lines.set(velocityKey(vx, vy), line);
    return line;
  }

  #planeOf(standing: Standing): Plane {
    const known = this.#planes.find((plane) => sameStanding(plane, standing));
    if (known) return known;
    const { crossings, crossed } = standing;
    const plane: Plane = { crossings, crossed, launched: new Map(), landed: this.#newSparseBoard() };
    this.#planes.push(plane);
    this.#planes.sort((one, other) => other.crossed - one.crossed || other.crossings - one.crossings);
    return plane;
  }

  #newSparseBoard(): SparseBoard {
    const { words } = this.#terrain.layout;
    this.#memory.charge(2 * words * Int32Array.BYTES_PER_ELEMENT);
    return new SparseBoard(words);
  }
}

/** Groups a plane's squads by each velocity that they can change to. */
function wavesOf(frontier: readonly Squad[], plane: Plane, accelerations: readonly Point[]): Iterable<Wave> {
  const waves = new Map<number, Wave>();
  for (const squad of frontier) {
    if (squad.standing !== plane) continue;
    for (const { x, y } of accelerations) {
      const vx = squad.vx + x;
      const vy = squad.vy + y;
      const wave = waves.get(velocityKey(vx, vy));
      if (wave) wave.sources.push(squad.pairs);
      else waves.set(velocityKey(vx, vy), { vx, vy, sources: [squad.pairs] });
    }
  }
  return waves.values();
}
