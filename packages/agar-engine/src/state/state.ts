import { Box, type Point } from "../math/geometry.js";
import { IndexSorter } from "../math/index-sorter.js";
import { IntList } from "../math/int-list.js";
import { Random } from "../math/random.js";
import { type Settings, ticksIn } from "../settings/settings.js";
import type { WorldEvent } from "../view/events.js";
import { Bodies } from "./bodies.js";
import { Clearings } from "./clearings.js";
import { confine } from "./edges.js";
import { Grid } from "./grid.js";
import { CELL, FOOD, GONE, type Kind, SPIKE } from "./kinds.js";
import { Pellets } from "./pellets.js";
import { type Player, Players } from "./players.js";

/** All that a world is, with the few ways to add and remove things. The steps of a tick work on it. */
export class State {
  readonly random: Random;
  readonly players: Players;
  readonly bodies = new Bodies();
  readonly pellets: Pellets;
  readonly clearings: Clearings;
  readonly grid: Grid;
  /** The tick that is running or, between ticks, the last that ran. */
  tick = 0;
  lastId = 0;
  spikeCount = 0;
  meals = 0;
  events: WorldEvent[] = [];

  /** What one step hands to a later one: bodies that may eat or merge (two items a pair) and cells that ate a spike. */
  readonly pairs = new IntList();
  readonly exploding = new IntList();
  /** Where in `pairs` both bodies are of one team. */
  readonly kin = new IntList();
  /** The bodies that may eat a pellet in this tick. */
  readonly grazers = new IntList();
  /** By slot, how many cells may merge. */
  readonly readyCells = new IntList();
  /** Room for any step's own use. */
  readonly scratch = new IntList();
  readonly box = new Box();
  readonly sorter = new IndexSorter();

  /** Starts from a seed, or as a copy of another between two ticks. */
  constructor(
    origin: number | State,
    readonly settings: Settings,
  ) {
    const { pellets, spikes, spikeSize, boardSize } = settings;
    this.random = new Random(origin instanceof State ? origin.random : origin);
    this.players = new Players(settings);
    this.pellets = new Pellets(pellets, boardSize);
    this.clearings = new Clearings(this.bodies, this.pellets);
    this.grid = new Grid(this.bodies, boardSize);
    if (origin instanceof State) {
      this.copyFrom(origin);
      return;
    }
    this.scatterPellets();
    for (let spike = 0; spike < spikes; spike++) this.add(SPIKE, this.anywhere(), this.anywhere(), spikeSize);
  }

  /** Puts pellets down at random places until none is missing. */
  scatterPellets(): void {
    while (this.pellets.count < this.settings.pellets) {
      if (this.pellets.tryToPlace(this.lastId + 1, this.anywhere(), this.anywhere())) this.lastId++;
    }
  }

  /** Adds a body as near to the point as the edges allow. */
  add(kind: Kind, x: number, y: number, size: number): number {
    const { bodies } = this;
    const body = bodies.add(++this.lastId, kind, x, y, size);
    confine(bodies, body, this.settings);
    bodies.fromX[body] = bodies.x[body];
    bodies.fromY[body] = bodies.y[body];
    if (kind === SPIKE) this.spikeCount++;
    return body;
  }

  addCell(player: Player, x: number, y: number, size: number): number {
    const cell = this.add(CELL, x, y, size);
    this.give(cell, player);
    return cell;
  }

  /** Takes `size` out of `parent` and launches it as a new body: from the centre if it is a half, else from the rim. */
  launch(parent: number, kind: Kind, size: number, from: "centre" | "rim", direction: Point, speed: number): void {
    const { bodies } = this;
    bodies.resize(parent, bodies.size[parent] - size);
    const out = from === "rim" ? bodies.radius[parent] : 0;
    const body = this.add(kind, bodies.x[parent] + direction.x * out, bodies.y[parent] + direction.y * out, size);
    bodies.vx[body] = direction.x * speed;
    bodies.vy[body] = direction.y * speed;
    bodies.parent[body] = bodies.id[parent];
    bodies.leavingTick[body] = this.tick + 1;
    if (kind === FOOD) bodies.team[body] = bodies.team[parent];
    if (kind !== CELL) return;
    this.give(body, this.findOwner(parent));
    this.restartWait(parent);
    this.restartWait(body);
  }

  /** Keeps a cell from merging for a while. */
  restartWait(cell: number): void {
    this.bodies.mergeTick[cell] = this.tick + ticksIn(this.settings.mergeSeconds, this.settings);
  }

  findOwner(cell: number): Player {
    return this.players.inSlot(this.bodies.owner[cell]);
  }

  /** Marks a body as gone. All indexes stay as they are until `sweep`. */
  remove(body: number): void {
    const { kind } = this.bodies;
    if (kind[body] === SPIKE) this.spikeCount--;
    if (kind[body] === CELL) {
      const { cells } = this.findOwner(body);
      cells.splice(cells.indexOf(body), 1);
    }
    kind[body] = GONE;
  }

  /** Closes the gaps that removed bodies left. */
  sweep(): void {
    const { bodies } = this;
    for (let body = bodies.count - 1; body >= 0; body--) {
      if (bodies.kind[body] !== GONE) continue;
      bodies.replaceWithLast(body);
      if (bodies.kind[body] !== CELL) continue;
      const { cells } = this.findOwner(body);
      cells[cells.indexOf(bodies.count)] = body;
    }
    this.grid.invalidate();
  }

  /** The grid and the clearings rebuild themselves, and the lists are filled before they are read. */
  private copyFrom(original: State): void {
    this.players.copyFrom(original.players);
    this.bodies.copyFrom(original.bodies);
    this.pellets.copyFrom(original.pellets);
    for (const name of ["tick", "lastId", "spikeCount", "meals"] as const) this[name] = original[name];
  }

  private give(cell: number, player: Player): void {
    this.bodies.owner[cell] = player.slot;
    this.bodies.team[cell] = player.team;
    player.cells.push(cell);
  }

  private anywhere(): number {
    return this.random.next() * this.settings.boardSize;
  }
}
