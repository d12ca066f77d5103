import { along, hasPoint, type Motion } from "../rules/landing.js";
import { accelerationOf, type Move, type Point } from "../rules/nine-moves.js";
import { countCars, type Pairs, SparseBoard } from "./bitboard.js";
import type { Sieve } from "./bound.js";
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
import type { Memory } from "./memory.js";
import { Plane } from "./plane.js";
import type { Terrain } from "./terrain.js";

/**
 * Breadth-first search with a bitboard for each velocity. Cars with one velocity all trace the same line, so 32 of
 * them move at once. Only the few that touch a landmark are moved one by one, by the full rules.
 *
 * A car is dropped if another has set off from its cell with its velocity no later, and with no worse a standing:
 * that one wins at least as soon by the same moves. This also ends the search, though crossings have no lower bound.
 */
export class Sweep {
  /** Best standing first, so that each plane is moved before those that it can outdo. */
  private planes: readonly Plane[] = [];
  /** The velocities with which cars set off on the move that is being searched. */
  private box: VelocityBox = { left: 0, top: 0, columns: 0, rows: 0 };
  private movesMade = 0;
  private readonly launching: SparseBoard;
  private readonly launchingPairs: Pairs;
  /** For each cell that the launching cars touch, their own first: how far from their tile's first bit it lies. */
  private readonly line: Int32Array;

  constructor(
    private readonly course: Course,
    private readonly terrain: Terrain,
    private readonly memory: Memory,
    private readonly sieve: Sieve | undefined,
  ) {
    this.launching = new SparseBoard(terrain.layout, memory);
    this.launchingPairs = memory.take(2 * terrain.layout.words);
    this.line = memory.take(Math.max(terrain.speedLimit.x, terrain.speedLimit.y) + 1);
  }

  /** The shortest route that the sieve lets through. It tells of the new states after each number of moves. */
  run(start: Motion, firstMoves: readonly Move[], onStates: (moves: number, states: number) => void): Move[] | null {
    const { layout } = this.terrain;
    this.box = { left: start.vx | 0, top: start.vy | 0, columns: 1, rows: 1 };
    const first = this.findPlane({ crossings: start.crossings, crossed: 0 });
    first.landed.addFrom(layout.toBit(start.x, start.y), 1);
    first.endSquad(0);
    const history: Frontier[][] = [];
    let allowed: readonly Point[] | undefined = firstMoves
      .map(accelerationOf)
      .map(({ x, y }) => ({ x: start.vx + x, y: start.vy + y }));
    for (;;) {
      const frontiers = this.planes.map((plane) => plane.endMove()).filter(({ pairs }) => pairs.length > 0);
      if (frontiers.length === 0) return null;
      const states = frontiers.reduce((sum, { pairs }) => sum + countCars(pairs), 0);
      this.movesMade = history.length;
      onStates(this.movesMade, states);
      history.push(frontiers);
      this.box = boxAround(frontiers);
      for (const plane of this.planes) plane.beginMove(this.box);
      const arrival = this.moveAll(allowed);
      if (arrival) return routeTo(arrival, history, this.course, layout);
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
    const near = this.launching.drainInto(pairs, 0);
    const gathered = this.sieve?.(pairs, near, vx, vy, plane.crossings, this.movesMade) ?? near;
    for (const rival of this.planes) {
      if (rival === plane) break;
      if (rival.crossings >= plane.crossings) rival.departures.drop(pairs, gathered, vx, vy);
    }
    return plane.departures.add(pairs, gathered, vx, vy);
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
    const plane = new Plane(standing, this.box, this.terrain, this.memory);
    this.planes = [...this.planes, plane].sort((a, b) => b.crossed - a.crossed || b.crossings - a.crossings);
    return plane;
  }
}
