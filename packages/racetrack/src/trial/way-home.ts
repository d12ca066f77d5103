import { along, type Landing, type Motion, step } from "../rules/landing.js";
import { MOVES, type Move, type Point } from "../rules/nine-moves.js";
import { Cell, cellAt, type Grid, isFinish } from "../rules/track.js";
import type { SearchOptions } from "../solver/search.js";

/** States that the table may have room for, at two bytes each. */
const MAX_STATES = 2 ** 25;

/** The most moves that two bytes can count. */
const MAX_MOVES = 0xffff;

/** So many crossings behind that no move finishes. */
const FAR_BEHIND = -(2 ** 20);

/** Among equally good moves, the plainest is the best advice. */
export const PLAINEST_FIRST: readonly Move[] = MOVES.toSorted(
  (one, other) =>
    Number(other === "NONE") - Number(one === "NONE") || Number(one.includes("_")) - Number(other.includes("_")),
);

type BestMove = { move: Move; landing: Landing };

/**
 * The fewest moves to the finish from every state, by a breadth-first search backwards from the line. It goes only as far
 * as it is asked to, and one search answers for all the moves of all runs.
 */
export class WayHome {
  /** Speeds that no car reaches from rest. */
  private readonly top: Point;
  private readonly layerSize: number;
  /** The moves left, or 0 where that is not known yet: one layer for each crossing that a car is behind. */
  private readonly layers: Uint16Array[] = [];
  /** The states that are `depth` moves from the finish, as x, y, vx, vy and crossings in a row. */
  private frontier: number[] = [];
  /** The grid's cells, with walls where the obstacles stand. */
  private readonly ground: Uint8Array;
  /** Routes soon join, so their moves are kept, by state. */
  private readonly bestMoves = new Map<number, BestMove>();
  private depth = 0;
  private states = 0;
  private isFull: boolean;

  constructor(
    private readonly grid: Grid,
    private readonly obstacles: readonly Point[],
  ) {
    this.top = { x: Math.ceil(Math.sqrt(2 * grid.width)), y: Math.ceil(Math.sqrt(2 * grid.height)) };
    this.layerSize = grid.cells.length * (2 * this.top.x + 1) * (2 * this.top.y + 1);
    this.ground = grid.cells.slice();
    for (const { x, y } of obstacles) if (cellAt(grid, x, y) !== Cell.Wall) this.ground[y * grid.width + x] = Cell.Wall;
    this.isFull = this.layerSize > MAX_STATES;
  }

  /** The fewest moves of a car that is known to have a way home, or `undefined` if the table has no room for it. */
  countMoves(from: Motion, onProgress?: SearchOptions["onProgress"]): number | undefined {
    while (this.lookUp(from) === 0) {
      if (this.isFull || this.depth === MAX_MOVES || (this.depth > 0 && this.frontier.length === 0)) return undefined;
      this.deepen();
      onProgress?.({ moves: this.depth - 1, states: this.states });
    }
    return this.lookUp(from);
  }

  /** A route of the fewest moves for a car whose moves have been counted. */
  findRoute(from: Motion): readonly Move[] {
    const route: Move[] = [];
    let car = from;
    for (let left = this.lookUp(from); left > 0; left--) {
      const key = this.indexOf(car.x, car.y, car.vx, car.vy) - car.crossings * this.layerSize;
      const next = this.bestMoves.get(key) ?? this.findBestMove(car, left);
      this.bestMoves.set(key, next);
      route.push(next.move);
      car = next.landing;
    }
    return route;
  }

  private findBestMove(car: Motion, left: number): BestMove {
    for (const move of PLAINEST_FIRST) {
      const landing = step(this.grid, car, move, this.obstacles);
      const isBest =
        left === 1 ? landing.outcome === "finish" : landing.outcome === "moved" && this.lookUp(landing) === left - 1;
      if (isBest) return { move, landing };
    }
    throw new Error("the table of moves left contradicts the rules");
  }

  /** Whether a move touches nothing but road, as most do. Then the full rules have nothing to say. */
  private isClear(x: number, y: number, vx: number, vy: number): boolean {
    const { ground, grid } = this;
    const speed = Math.max(Math.abs(vx), Math.abs(vy));
    const from = y * grid.width + x;
    for (let steps = 1; steps <= speed; steps++) {
      if (ground[from + along(vy, steps, speed) * grid.width + along(vx, steps, speed)] !== Cell.Road) return false;
    }
    return ground[from] === Cell.Road;
  }

  private indexOf(x: number, y: number, vx: number, vy: number): number {
    const { top, grid } = this;
    return ((y * grid.width + x) * (2 * top.y + 1) + vy + top.y) * (2 * top.x + 1) + vx + top.x;
  }

  private lookUp({ x, y, vx, vy, crossings }: Motion): number {
    if (Math.abs(vx) > this.top.x || Math.abs(vy) > this.top.y) return 0;
    return this.layers[0 - crossings]?.[this.indexOf(x, y, vx, vy)] ?? 0;
  }

  private coast(x: number, y: number, vx: number, vy: number, crossings: number): Landing {
    return step(this.grid, { x, y, vx, vy, crossings }, "NONE", this.obstacles);
  }

  private deepen(): void {
    const reached = this.frontier;
    this.frontier = [];
    if (this.depth++ === 0) this.addLastMoves();
    for (let at = 0; at < reached.length; at += 5) {
      const vx = reached[at + 2];
      const vy = reached[at + 3];
      const x = reached[at] - vx;
      const y = reached[at + 1] - vy;
      const after = reached[at + 4];
      if (this.isClear(x, y, vx, vy)) {
        this.addLaunch(x, y, vx, vy, after);
        continue;
      }
      const { outcome, crossings } = this.coast(x, y, vx, vy, after);
      if (outcome === "moved" && crossings === after) this.addLaunch(x, y, vx, vy, after);
      else if (outcome !== "crash") {
        const before = after - (this.coast(x, y, vx, vy, FAR_BEHIND).crossings - FAR_BEHIND);
        if (before <= 0 && this.coast(x, y, vx, vy, before).outcome === "moved") this.addLaunch(x, y, vx, vy, before);
      }
    }
  }

  private addLastMoves(): void {
    const { grid, top } = this;
    for (const [at, cell] of grid.cells.entries()) {
      if (!isFinish(cell)) continue;
      for (let vy = -top.y; vy <= top.y; vy++) {
        for (let vx = -top.x; vx <= top.x; vx++) this.addFinishesOn(at % grid.width, (at / grid.width) | 0, vx, vy);
      }
    }
  }

  private addFinishesOn(lineX: number, lineY: number, vx: number, vy: number): void {
    const speed = Math.max(Math.abs(vx), Math.abs(vy));
    for (let steps = 1; steps <= speed; steps++) {
      const x = lineX - along(vx, steps, speed);
      const y = lineY - along(vy, steps, speed);
      if (cellAt(this.grid, x, y) === Cell.Wall) continue;
      for (let crossings = 0; this.coast(x, y, vx, vy, crossings).outcome === "finish"; crossings--) {
        this.addLaunch(x, y, vx, vy, crossings);
      }
    }
  }

  /** Adds the states from which a car can set off with this velocity, less those that it cannot have come to. */
  private addLaunch(x: number, y: number, launchX: number, launchY: number, crossings: number): void {
    const { layers, layerSize, top, grid } = this;
    while (layers.length <= -crossings) {
      this.isFull ||= (layers.length + 1) * layerSize > MAX_STATES;
      if (this.isFull) return;
      layers.push(new Uint16Array(layerSize));
    }
    const layer = layers[0 - crossings];
    for (let vy = Math.max(launchY - 1, -top.y); vy <= Math.min(launchY + 1, top.y); vy++) {
      for (let vx = Math.max(launchX - 1, -top.x); vx <= Math.min(launchX + 1, top.x); vx++) {
        const index = this.indexOf(x, y, vx, vy);
        if (layer[index] !== 0 || cellAt(grid, x - vx, y - vy) === Cell.Wall) continue;
        layer[index] = this.depth;
        this.frontier.push(x, y, vx, vy, crossings);
        this.states++;
      }
    }
  }
}
