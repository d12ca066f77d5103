import { along, hasPoint, type Motion } from "../rules/landing.js";
import { accelerationOf, MOVES, type Move, type Point } from "../rules/nine-moves.js";
import { closeUp, countCars, type Pairs, SparseBoard } from "./bitboard.js";
import { advance, type Course } from "./course.js";
import {
  boxAround,
  COAST,
  type Frontier,
  type Launch,
  routeTo,
  type Standing,
  sameStanding,
  type VelocityBox,
} from "./frontier.js";
import { DEFAULT_MEMORY_BUDGET, Memory } from "./memory.js";
import { Plane } from "./plane.js";
import { surveyTerrain, type Terrain } from "./terrain.js";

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
  /** A route of the fewest moves, or `null` if there is none. */
  readonly route: Move[] | null;
  /** States of the car that the search visited. */
  readonly states: number;
}

/** A speed that no car passes: to reach it from `speed`, it would need more than `cells` of road. */
const speedLimit = (speed: number, cells: number): number =>
  Math.ceil(Math.sqrt(2 * cells + (Math.abs(speed) + 1) ** 2)) + 2;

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
  private readonly course: Course;
  private readonly terrain: Terrain;
  private readonly memory: Memory;
  private readonly speedLimit: Point;
  /** Best standing first, so that each plane is moved before those that it can outdo. */
  private planes: readonly Plane[] = [];
  /** The velocities with which cars set off on the move that is being searched. */
  private box: VelocityBox;
  private readonly launching: SparseBoard;
  private readonly launchingPairs: Pairs;
  /** For each cell that the launching cars touch, their own first: how far from their tile's first bit it lies. */
  private readonly line: Int32Array;

  constructor(course: Course, start: Motion, memory: Memory) {
    this.course = course;
    this.memory = memory;
    this.terrain = surveyTerrain(course, start, memory);
    this.speedLimit = { x: speedLimit(start.vx, course.grid.width), y: speedLimit(start.vy, course.grid.height) };
    this.box = { left: start.vx | 0, top: start.vy | 0, columns: 1, rows: 1 };
    this.launching = new SparseBoard(this.terrain.layout, memory);
    this.launchingPairs = memory.take(2 * this.terrain.layout.words);
    this.line = memory.take(Math.max(this.speedLimit.x, this.speedLimit.y) + 1);
  }

  run(start: Motion, firstMoves: readonly Move[], onProgress: SearchOptions["onProgress"]): Found {
    const { layout } = this.terrain;
    const first = this.findPlane({ crossings: start.crossings, crossed: 0 });
    first.landed.addFrom(layout.toBit(start.x, start.y), 1);
    first.endSquad(0);
    const history: Frontier[][] = [];
    let allowed: readonly Point[] | undefined = firstMoves
      .map(accelerationOf)
      .map(({ x, y }) => ({ x: start.vx + x, y: start.vy + y }));
    let states = 0;
    for (;;) {
      const frontiers = this.planes.map((plane) => plane.endMove()).filter(({ pairs }) => pairs.length > 0);
      if (frontiers.length === 0) return { route: null, states };
      for (const { pairs } of frontiers) states += countCars(pairs);
      if (history.length > 0) onProgress?.({ moves: history.length, states });
      history.push(frontiers);
      this.box = boxAround(frontiers);
      for (const plane of this.planes) plane.beginMove(this.box);
      const arrival = this.moveAll(allowed);
      if (arrival) return { route: routeTo(arrival, history, this.course, layout), states };
      allowed = undefined;
    }
  }

  /** Makes one move with every velocity, or only the `allowed`. Returns a car that reaches the course's end, if any. */
  private moveAll(allowed: readonly Point[] | undefined): Launch | undefined {
    const { left, top, columns, rows } = this.box;
    for (let index = 0; index < columns * rows; index++) {
      const vx = left + (index % columns);
      const vy = top + ((index / columns) | 0);
      const planes = !allowed || hasPoint(allowed, vx, vy) ? this.planes : [];
      for (const plane of planes) {
        const end = this.gather(plane, vx, vy);
        const arrival = end === 0 ? undefined : this.move(plane, vx, vy, end);
        if (arrival) return arrival;
      }
      for (const plane of this.planes) plane.endSquad(index);
    }
    return undefined;
  }

  /** Puts the cars that can set off with a velocity into `launchingPairs`, less the outdone, and returns their end. */
  private gather(plane: Plane, vx: number, vy: number): number {
    plane.frontier.addCarsNear(vx, vy, this.launching);
    if (this.launching.size === 0) return 0;
    const pairs = this.launchingPairs;
    const gathered = this.launching.drainInto(pairs, 0);
    for (const rival of this.planes) {
      if (rival.crossings >= plane.crossings) rival.dropLaunched(pairs, gathered, vx, vy);
      if (rival === plane) break;
    }
    const end = closeUp(pairs, gathered);
    plane.launch(pairs, end, vx, vy);
    return end;
  }

  /** Moves the gathered cars by their velocity. */
  private move(plane: Plane, vx: number, vy: number, end: number): Launch | undefined {
    const { layout, road, landmarks, quietRange } = this.terrain;
    const pairs = this.launchingPairs;
    const line = this.line;
    const speed = Math.max(Math.abs(vx), Math.abs(vy));
    for (let steps = 1; steps <= speed; steps++) {
      line[steps] = layout.toOffset(along(vx, steps, speed), along(vy, steps, speed));
    }
    for (let index = 0; index < end; index += 2) {
      const first = pairs[index] << 5;
      let rolling = pairs[index + 1];
      let onLandmark = 0;
      if (speed <= quietRange[pairs[index]]) {
        // To the end even when no car is left: a loop of steady length is never mispredicted.
        for (let steps = 1; steps <= speed; steps++) rolling &= road[first + line[steps]];
      } else {
        for (let steps = 0; steps <= speed && rolling !== 0; steps++) {
          onLandmark |= rolling & landmarks[first + line[steps]];
          rolling &= road[first + line[steps]];
        }
      }
      if (rolling !== 0) plane.landed.addFrom(first + line[speed], rolling);
      const arrival = onLandmark === 0 ? undefined : this.moveOneByOne(plane, vx, vy, first, onLandmark);
      if (arrival) return arrival;
    }
    return undefined;
  }

  private moveOneByOne(
    { crossings, crossed }: Plane,
    vx: number,
    vy: number,
    first: number,
    cars: number,
  ): Launch | undefined {
    const { layout } = this.terrain;
    for (let rest = cars; rest !== 0; rest &= (rest - 1) | 0) {
      const bit = first + 31 - Math.clz32(rest & ~(rest - 1));
      const launch = { x: layout.toX(bit), y: layout.toY(bit), vx, vy, crossings, crossed };
      const landing = advance(this.course, launch, COAST);
      if (landing === "arrived") return launch;
      if (landing !== "failed") this.findPlane(landing).landed.addFrom(layout.toBit(landing.x, landing.y), 1);
    }
    return undefined;
  }

  private findPlane(standing: Standing): Plane {
    for (const plane of this.planes) if (sameStanding(plane, standing)) return plane;
    const plane = new Plane(standing, this.box, this.speedLimit, this.terrain, this.memory);
    this.planes = [...this.planes, plane].sort((a, b) => b.crossed - a.crossed || b.crossings - a.crossings);
    return plane;
  }
}
