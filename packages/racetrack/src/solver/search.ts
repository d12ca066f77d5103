import { accelerationOf, MOVES, type Move, type Point } from "../move.js";
import type { Motion } from "../step.js";
import { countBits, isZero, SparseBoard, type Words } from "./bitboard.js";
import { advance, type Course } from "./course.js";
import { COAST, type Launch, routeTo, type Squad, type Standing, sameStanding } from "./frontier.js";
import { DEFAULT_MEMORY_BUDGET, Memory } from "./memory.js";
import { lineOf, type Terrain, terrainOf } from "./terrain.js";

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
  /** For each velocity, the cells from which a car has set off with it, by the terrain's slots. */
  readonly launched: Map<number, Int32Array>;
  /** Where the cars that are now being moved come down. */
  readonly landed: SparseBoard;
}

/** The squads of one plane that can change to one velocity. */
interface Wave {
  readonly vx: number;
  readonly vy: number;
  readonly sources: Words[];
}

/** What a squad takes on the heap, beside its words. */
const SQUAD_BYTES = 112;

/** A velocity as one small integer. No speed comes near 2^13, as no side of a track does. */
const velocityKey = (vx: number, vy: number): number => ((vy << 14) + vx) | 0;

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
    this.#terrain = terrainOf(course, memory);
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
    this.#collect(start.vx | 0, start.vy | 0, frontier);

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

  /** Merges a wave's cars into `#launchingPairs`, less those that are outdone, and returns where they end. */
  #gather(plane: Plane, { vx, vy, sources }: Wave): number {
    const key = velocityKey(vx, vy);
    const { slots, slotCount } = this.#terrain;
    let launched = plane.launched.get(key);
    if (!launched) {
      launched = this.#memory.take(slotCount);
      plane.launched.set(key, launched);
    }
    for (const source of sources) this.#launching.addAll(source);
    const pairs = this.#launchingPairs;
    let end = this.#launching.drainInto(pairs, 0);
    for (const rival of this.#planes) {
      const isNoWorse = rival.crossings >= plane.crossings && rival.crossed >= plane.crossed;
      const outdone = isNoWorse ? rival.launched.get(key) : undefined;
      if (outdone) end = subtract(pairs, end, outdone, slots);
    }
    for (let index = 0; index < end; index += 2) launched[slots[pairs[index]]] |= pairs[index + 1];
    return end;
  }

  /** Moves the gathered cars by the wave's velocity. Returns one that reaches the course's end, if any does. */
  #move(plane: Plane, wave: Wave, end: number): Launch | undefined {
    if (end === 0) return undefined;
    const { layout, road, landmarks } = this.#terrain;
    const pairs = this.#launchingPairs;
    const line = this.#lineOf(wave);
    const length = wave.vy * layout.stride + wave.vx;
    for (let index = 0; index < end; index += 2) {
      const word = pairs[index];
      let rolling = pairs[index + 1];
      let onLandmark = 0;
      for (let steps = 0; steps < line.length && rolling !== 0; steps++) {
        const ahead = word + line[steps];
        onLandmark |= rolling & landmarks[ahead];
        rolling &= road[ahead];
      }
      if (rolling !== 0) plane.landed.addFrom((word << 5) + length, rolling);
      const arrival = onLandmark === 0 ? undefined : this.#moveOneByOne(plane, wave, word << 5, onLandmark);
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
      const { pairs, start, end } = this.#memory.reserve(2 * plane.landed.size);
      plane.landed.drainInto(pairs, start);
      this.#states += countCars(pairs, start, end);
      frontier.push({ standing: plane, vx, vy, pairs, start, end });
    }
  }

  #lineOf({ vx, vy }: Wave): Int32Array {
    const known = this.#lines.get(velocityKey(vx, vy));
    if (known) return known;
    const line = lineOf(this.#terrain.layout, { x: vx, y: vy });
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

/** Takes the cars of `board` out of `pairs`, closes up the words that this empties, and returns the new end. */
function subtract(pairs: Int32Array, end: number, board: Int32Array, slots: Int32Array): number {
  let kept = 0;
  for (let index = 0; index < end; index += 2) {
    const word = pairs[index];
    const bits = pairs[index + 1] & ~board[slots[word]];
    pairs[kept] = word;
    pairs[kept + 1] = bits;
    kept += 2 - 2 * isZero(bits);
  }
  return kept;
}

function countCars(pairs: Int32Array, start: number, end: number): number {
  let cars = 0;
  for (let index = start + 1; index < end; index += 2) cars += countBits(pairs[index]);
  return cars;
}

/** Groups a plane's squads by each velocity that they can change to. */
function wavesOf(frontier: readonly Squad[], plane: Plane, accelerations: readonly Point[]): Iterable<Wave> {
  const waves = new Map<number, Wave>();
  for (const squad of frontier) {
    if (squad.standing !== plane) continue;
    for (const { x, y } of accelerations) {
      // `| 0` keeps them integers to the compiler, which otherwise boxes each one.
      const vx = (squad.vx + x) | 0;
      const vy = (squad.vy + y) | 0;
      const wave = waves.get(velocityKey(vx, vy));
      if (wave) wave.sources.push(squad);
      else waves.set(velocityKey(vx, vy), { vx, vy, sources: [squad] });
    }
  }
  return waves.values();
}
