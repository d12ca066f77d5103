import { accelerationOf, MOVES, type Move } from "../move.js";
import type { Motion } from "../step.js";
import { countCars, SparseBoard, subtract, type Words } from "./bitboard.js";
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
  readonly waves: Map<number, Wave>;
  /** Where the cars that are now being moved come down. */
  readonly landed: SparseBoard;
}

/** The cars of one plane that set off with one velocity. */
interface Wave {
  readonly plane: Plane;
  readonly vx: number;
  readonly vy: number;
  readonly line: Int32Array;
  /** The cells from which a car has set off so far, by the terrain's slots. */
  readonly launched: Int32Array;
  /** The squads that join the wave on this move: the first `sourceCount` of them. */
  readonly sources: Words[];
  sourceCount: number;
  /** The waves that its cars can join on their next move. */
  successors: readonly Wave[] | undefined;
}

/** The states that one move reaches, and beside each squad the wave of its plane and velocity. */
interface Reached {
  readonly squads: Squad[];
  readonly waves: Wave[];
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
  return new Search(course, start, new Memory(memoryBudget)).run(start, firstMoves, onProgress);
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
  #states = 0;

  constructor(course: Course, start: Motion, memory: Memory) {
    this.#course = course;
    this.#memory = memory;
    this.#terrain = terrainOf(course, start, memory);
    this.#launching = this.#newSparseBoard();
    this.#launchingPairs = memory.take(2 * this.#terrain.layout.words);
  }

  run(start: Motion, firstMoves: readonly Move[], onProgress: SearchOptions["onProgress"]): Found {
    const { layout } = this.#terrain;
    const frontiers: Squad[][] = [];
    const first = this.#planeOf({ crossings: start.crossings, crossed: 0 });
    first.landed.addFrom(layout.bitOf(start.x, start.y), 1);
    let reached: Reached = { squads: [], waves: [] };
    this.#collect(this.#waveOf(first, start.vx, start.vy), reached);

    while (reached.squads.length > 0) {
      frontiers.push(reached.squads);
      const waves = this.#enlist(reached, frontiers.length === 1 ? firstMoves : undefined);
      reached = { squads: [], waves: [] };
      const arrival = this.#moveAll(waves, reached);
      if (arrival) return { route: routeTo(arrival, frontiers, this.#course, layout), states: this.#states };
      onProgress?.({ moves: frontiers.length, states: this.#states });
    }
    return { route: undefined, states: this.#states };
  }

  /** Hands each squad to the waves that it can join, by any move or `only` by some, and returns those waves. */
  #enlist({ squads, waves }: Reached, only: readonly Move[] | undefined): Wave[] {
    const joined: Wave[] = [];
    for (let index = 0; index < squads.length; index++) {
      const wave = waves[index];
      wave.successors ??= this.#wavesAfter(wave, MOVES);
      for (const next of only ? this.#wavesAfter(wave, only) : wave.successors) {
        if (next.sourceCount === 0) joined.push(next);
        next.sources[next.sourceCount++] = squads[index];
      }
    }
    return joined;
  }

  #moveAll(waves: readonly Wave[], reached: Reached): Launch | undefined {
    for (const plane of [...this.#planes]) {
      for (const wave of waves) {
        if (wave.plane !== plane) continue;
        const arrival = this.#move(wave, this.#gather(wave));
        if (arrival) return arrival;
        this.#collect(wave, reached);
      }
    }
    return undefined;
  }

  /** Merges a wave's cars into `#launchingPairs`, less those that are outdone, and returns where they end. */
  #gather(wave: Wave): number {
    const { plane, launched, sources } = wave;
    const { slots } = this.#terrain;
    while (wave.sourceCount > 0) this.#launching.addAll(sources[--wave.sourceCount]);
    const pairs = this.#launchingPairs;
    let end = subtract(pairs, this.#launching.drainInto(pairs, 0), launched, slots);
    for (const rival of this.#planes) {
      if (rival === plane || end === 0) break;
      const outdoing = rival.crossings >= plane.crossings ? rival.waves.get(velocityKey(wave.vx, wave.vy)) : undefined;
      if (outdoing) end = subtract(pairs, end, outdoing.launched, slots);
    }
    for (let index = 0; index < end; index += 2) launched[slots[pairs[index]]] |= pairs[index + 1];
    return end;
  }

  /** Moves the gathered cars by the wave's velocity. Returns one that reaches the course's end, if any does. */
  #move(wave: Wave, end: number): Launch | undefined {
    if (end === 0) return undefined;
    const { layout, road, landmarks } = this.#terrain;
    const pairs = this.#launchingPairs;
    const { plane, line } = wave;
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
  #collect(wave: Wave, { squads, waves }: Reached): void {
    const { vx, vy } = wave;
    for (const plane of this.#planes) {
      if (plane.landed.size === 0) continue;
      this.#memory.charge(SQUAD_BYTES);
      const { pairs, start, end } = this.#memory.reserve(2 * plane.landed.size);
      plane.landed.drainInto(pairs, start);
      this.#states += countCars(pairs, start, end);
      squads.push({ standing: plane, vx, vy, pairs, start, end });
      waves.push(plane === wave.plane ? wave : this.#waveOf(plane, vx, vy));
    }
  }

  #wavesAfter({ plane, vx, vy }: Wave, moves: readonly Move[]): Wave[] {
    return moves.map(accelerationOf).map(({ x, y }) => this.#waveOf(plane, vx + x, vy + y));
  }

  #waveOf(plane: Plane, vx: number, vy: number): Wave {
    const known = plane.waves.get(velocityKey(vx, vy));
    if (known) return known;
    const wave: Wave = {
      plane,
      // `| 0` keeps them integers to the compiler, which otherwise boxes them in every squad.
      vx: vx | 0,
      vy: vy | 0,
      line: lineOf(this.#terrain.layout, { x: vx, y: vy }),
      launched: this.#memory.take(this.#terrain.slotCount),
      sources: [],
      sourceCount: 0,
      successors: undefined,
    };
    plane.waves.set(velocityKey(vx, vy), wave);
    return wave;
  }

  #planeOf(standing: Standing): Plane {
    const known = this.#planes.find((plane) => sameStanding(plane, standing));
    if (known) return known;
    const { crossings, crossed } = standing;
    const plane: Plane = { crossings, crossed, waves: new Map(), landed: this.#newSparseBoard() };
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
