import { CELL, type Lens, SPIKE } from "@arcade/agar-engine/internal";
import {
  BODY_CHANGES,
  END,
  GONE,
  MOVED,
  NEW_CELL,
  NEW_FOOD,
  NEW_SPIKE,
  placeSteps,
  RESIZED,
  sizeSteps,
} from "./format.js";
import type { RosterEncoder } from "./roster.js";
import type { Writer } from "./writer.js";

/** A held body is four numbers in a row: its id, and its x, y and size in steps. */
const FIELDS = 4;
/** Up to so many bodies, sorting by insertion beats the built-in sort. */
const FEW = 48;

/** The list that is being built. Encoding never pauses, so all encoders share it. */
let next = new Float64Array(FIELDS * FEW);

function sortById({ found: { items, length }, bodies: { id } }: Lens): void {
  if (length > FEW) {
    items.subarray(0, length).sort((a: number, b: number) => id[a] - id[b]);
    return;
  }
  for (let sorted = 1; sorted < length; sorted++) {
    const body = items[sorted];
    let place = sorted;
    for (; place > 0 && id[items[place - 1]] > id[body]; place--) items[place] = items[place - 1];
    items[place] = body;
  }
}

/** Keeps the cells, spikes and thrown food that one client holds, by rising id, and writes how they change. */
export class BodyEncoder {
  readonly #roster: RosterEncoder;
  #held = new Float64Array(0);
  #end = 0;
  /** How many held bodies have been passed over since the last change. */
  #unchanged = 0;

  constructor(roster: RosterEncoder) {
    this.#roster = roster;
  }

  write(out: Writer, lens: Lens): void {
    sortById(lens);
    const { bodies, found } = lens;
    const held = this.#held;
    const end = found.length * FIELDS;
    if (next.length < end) next = new Float64Array(2 * end);
    let old = 0;
    this.#unchanged = 0;
    for (let index = 0, at = 0; at < end; index++, at += FIELDS) {
      const body = found.items[index];
      const id = bodies.id[body];
      next[at] = id;
      next[at + 1] = placeSteps(bodies.x[body]);
      next[at + 2] = placeSteps(bodies.y[body]);
      next[at + 3] = sizeSteps(bodies.size[body]);
      for (; old < this.#end && held[old] < id; old += FIELDS) this.#change(out, GONE);
      if (old < this.#end && held[old] === id) {
        this.#update(out, old, at);
        old += FIELDS;
      } else this.#add(out, lens, body, at);
    }
    for (; old < this.#end; old += FIELDS) this.#change(out, GONE);
    out.uint(END);
    if (held.length < end) this.#held = new Float64Array(2 * end);
    for (let at = 0; at < end; at++) this.#held[at] = next[at];
    this.#end = end;
  }

  #update(out: Writer, old: number, at: number): void {
    const dx = next[at + 1] - this.#held[old + 1];
    const dy = next[at + 2] - this.#held[old + 2];
    const growth = next[at + 3] - this.#held[old + 3];
    const change = (dx !== 0 || dy !== 0 ? MOVED : 0) | (growth !== 0 ? RESIZED : 0);
    if (change === 0) this.#unchanged++;
    else this.#change(out, change);
    if (change & MOVED) {
      out.int(dx);
      out.int(dy);
    }
    if (change & RESIZED) out.int(growth);
  }

  #add(out: Writer, { bodies, players, camera }: Lens, body: number, at: number): void {
    const kind = bodies.kind[body];
    if (kind === CELL) this.#change(out, NEW_CELL);
    else this.#change(out, kind === SPIKE ? NEW_SPIKE : NEW_FOOD);
    out.uint(next[at]);
    out.int(next[at + 1] - placeSteps(camera.x));
    out.int(next[at + 2] - placeSteps(camera.y));
    out.uint(next[at + 3]);
    if (kind === CELL) this.#roster.write(out, players.inSlot(bodies.owner[body]));
    else if (kind !== SPIKE) out.uint(bodies.team[body]);
  }

  #change(out: Writer, change: number): void {
    out.uint(this.#unchanged * BODY_CHANGES + change);
    this.#unchanged = 0;
  }
}
