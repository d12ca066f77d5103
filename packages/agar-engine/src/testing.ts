import { Box, type Disc } from "./math/geometry.js";
import { Random } from "./math/random.js";
import { CELL, FOOD, type Kind, SPIKE } from "./state/kinds.js";
import type { WorldEvent } from "./view/events.js";
import type { PlayerId } from "./view/view.js";
import { World, type WorldOptions } from "./world/world.js";

/** A body as a test reads it. */
export interface Body extends Disc {
  readonly radius: number;
  readonly vx: number;
  readonly vy: number;
}

type Placing = readonly [x: number, y: number, size: number];

/** A world with no pellets or spikes, on which a test puts just what it needs. Players join teams 0 and 1 by turns. */
export class Scene extends World {
  constructor(options: WorldOptions = {}) {
    super({ pellets: 0, ...options });
    if (options.spikes !== undefined) return;
    for (let body = 0; body < this.state.bodies.count; body++) this.state.remove(body);
    this.state.sweep();
  }

  /** Joins a player who has exactly these cells. */
  player(...cells: Placing[]): PlayerId {
    const id = this.join(`Player ${this.state.players.joined + 1}`);
    const player = this.state.players.get(id);
    this.state.remove(player.cells[0]);
    for (const cell of cells) this.state.addCell(player, ...cell);
    return id;
  }

  /** Joins someone out of the way, to start the clock or to take the other team's turn. */
  bystander(): PlayerId {
    return this.player([490, 10, 1]);
  }

  spike(x: number, y: number, size = 400): void {
    this.state.add(SPIKE, x, y, size);
  }

  food(x: number, y: number, size: number, vx = 0, vy = 0): void {
    const food = this.state.add(FOOD, x, y, size);
    this.state.bodies.vx[food] = vx;
    this.state.bodies.vy[food] = vy;
  }

  /** Replaces all pellets with ones at these places. */
  setPellets(...places: (readonly [x: number, y: number])[]): void {
    const { pellets, scratch } = this.state;
    pellets.search(new Box(0, 0, Infinity, Infinity), scratch);
    for (const pellet of scratch.items.slice(0, scratch.length).reverse()) pellets.lift(pellet);
    for (const [x, y] of places) pellets.tryToPlace(++this.state.lastId, x, y);
  }

  run(ticks: number): WorldEvent[] {
    return Array.from({ length: ticks }, () => this.step()).flat();
  }

  /** A player's cells, oldest first. */
  cells(id: PlayerId): Body[] {
    return this.state.players.get(id).cells.map((cell: number) => this.read(cell));
  }

  sizes(id: PlayerId): number[] {
    return this.cells(id).map(({ size }: Body) => size);
  }

  get spikes(): Body[] {
    return this.all(SPIKE);
  }

  get thrown(): Body[] {
    return this.all(FOOD);
  }

  get everything(): Body[] {
    return [...this.all(CELL), ...this.spikes, ...this.thrown];
  }

  private all(kind: Kind): Body[] {
    const { bodies } = this.state;
    const indexes = [...bodies.kind.subarray(0, bodies.count).keys()];
    return indexes
      .filter((body: number) => bodies.kind[body] === kind)
      .sort((a: number, b: number) => bodies.id[a] - bodies.id[b])
      .map((body: number) => this.read(body));
  }

  private read(body: number): Body {
    const { x, y, size, radius, vx, vy } = this.state.bodies;
    return { x: x[body], y: y[body], size: size[body], radius: radius[body], vx: vx[body], vy: vy[body] };
  }
}

export function distance(a: Disc, b: Disc): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The room between two rims, which is negative where they overlap. */
export function gap(a: Body, b: Body): number {
  return distance(a, b) - a.radius - b.radius;
}

/** Plays large players who aim, split and throw at random, and calls `afterTick` with each tick's events. */
export function brawl(
  options: WorldOptions & { readonly seed: number },
  ticks: number,
  afterTick: (scene: Scene, events: readonly WorldEvent[]) => void = () => {},
): Scene {
  const scene = new Scene({ boardSize: 300, mergeSeconds: 0.5, respawnSeconds: 0.2, startSize: 900, ...options });
  const random = new Random(options.seed, 1);
  const { boardSize } = scene.settings;
  const players = Array.from({ length: 8 }, (_: unknown, index: number) => scene.join(`Player ${index}`));
  for (let tick = 0; tick < ticks; tick++) {
    for (const player of players) {
      const roll = random.next();
      if (roll < 0.02) scene.aim(player, random.between(-50, boardSize + 50), random.between(-50, boardSize + 50));
      else if (roll < 0.03) scene.act(player, { dx: random.between(-40, 40), dy: random.between(-40, 40) });
      else if (roll < 0.035) scene.act(player, { dx: 0, dy: 0, split: true, throw: true });
      else if (roll < 0.045) scene.split(player);
      else if (roll < 0.08) scene.throw(player);
    }
    afterTick(scene, scene.step());
  }
  return scene;
}
