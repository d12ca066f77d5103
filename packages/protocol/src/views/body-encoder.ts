import { CELL, SPIKE } from "@arcade/agar-engine/internal";
import { ID, KIND, OWNER, SIZE_BASE, SIZE_HIGH, SIZE_LOW, X, Y } from "./body-table.js";
import { BODY_CHANGES, END, GONE, MOVED, NEW_CELL, NEW_FOOD, NEW_SPIKE, placeSteps, RESIZED } from "./format.js";
import { NONE } from "./found-index.js";
import type { RosterEncoder } from "./roster.js";
import type { Stage } from "./stage.js";
import type { Writer } from "./writer.js";

/** A held body is the start of its record in the table: id, place and size. */
const FIELDS = SIZE_HIGH + 1;
/** Room for the bodies of most views. */
const FIRST_ROOM = 24;

/** Keeps the cells, spikes and thrown food that one client holds, in the client's order, and writes how they change. */
export class BodyEncoder {
  readonly #roster: RosterEncoder;
  #held = new Int32Array(FIRST_ROOM * FIELDS);
  #end = 0;

  constructor(roster: RosterEncoder) {
    this.#roster = roster;
  }

  /** Writes what the stage's lens has in sight, with all the cells of the player in `slot`. */
  write(out: Writer, stage: Stage, slot: number | undefined): void {
    const count = stage.bodies.search(slot);
    stage.index.build(count);
    let unchanged = this.#writeChanges(out, stage);
    const { found } = stage.bodies;
    for (let place = 0; this.#end < count * FIELDS; place++) {
      if (found[place] === NONE) continue;
      this.#add(out, stage, found[place], unchanged);
      unchanged = 0;
    }
    out.uint(END);
  }

  /** Updates or drops each held body, and returns how many at the end of the list did not change. */
  #writeChanges(out: Writer, { index, bodies: { records } }: Stage): number {
    const held = this.#held;
    let kept = 0;
    let unchanged = 0;
    for (let old = 0, end = this.#end; old < end; old += FIELDS) {
      const at = index.take(held[old + ID]);
      if (at === NONE) {
        out.uint(unchanged * BODY_CHANGES + GONE);
        unchanged = 0;
        continue;
      }
      const dx = records[at + X] - held[old + X];
      const dy = records[at + Y] - held[old + Y];
      const low = records[at + SIZE_LOW] - held[old + SIZE_LOW];
      const high = records[at + SIZE_HIGH] - held[old + SIZE_HIGH];
      hold(held, kept, records, at);
      kept += FIELDS;
      const change = ((dx | dy) !== 0 ? MOVED : 0) | ((low | high) !== 0 ? RESIZED : 0);
      if (change === 0) {
        unchanged++;
        continue;
      }
      out.uint(unchanged * BODY_CHANGES + change);
      unchanged = 0;
      if (change & MOVED) out.offset(dx, dy);
      if (change & RESIZED) out.int(high * SIZE_BASE + low);
    }
    this.#end = kept;
    return unchanged;
  }

  #add(out: Writer, { lens, bodies: { records } }: Stage, at: number, unchanged: number): void {
    if (this.#end === this.#held.length) {
      const larger = new Int32Array(2 * this.#end);
      larger.set(this.#held);
      this.#held = larger;
    }
    hold(this.#held, this.#end, records, at);
    this.#end += FIELDS;
    const kind = records[at + KIND];
    const other = kind === SPIKE ? NEW_SPIKE : NEW_FOOD;
    out.uint(unchanged * BODY_CHANGES + (kind === CELL ? NEW_CELL : other));
    out.uint(records[at + ID] >>> 0);
    out.offset(records[at + X] - placeSteps(lens.camera.x), records[at + Y] - placeSteps(lens.camera.y));
    out.uint(records[at + SIZE_HIGH] * SIZE_BASE + records[at + SIZE_LOW]);
    if (kind === CELL) this.#roster.write(out, lens.players.inSlot(records[at + OWNER]));
    else if (kind !== SPIKE) out.uint(records[at + OWNER]);
  }
}

function hold(held: Int32Array, place: number, records: Int32Array, at: number): void {
  held[place + ID] = records[at + ID];
  held[place + X] = records[at + X];
  held[place + Y] = records[at + Y];
  held[place + SIZE_LOW] = records[at + SIZE_LOW];
  held[place + SIZE_HIGH] = records[at + SIZE_HIGH];
}
