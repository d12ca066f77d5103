import { CELL, SPIKE } from "@arcade/agar-engine/columns";
import { BODY_CHANGES, END, GONE, NEW_CELL, NEW_FOOD, NEW_SPIKE, placeSteps } from "../format/format.js";
import type { RosterEncoder } from "../format/roster.js";
import type { Writer } from "../format/writer.js";
import { writeChange } from "./changes.js";
import type { SharedScene } from "./shared-scene.js";
import {
  FIELDS,
  ID,
  KIND,
  LENGTH_BITS,
  LENGTH_MASK,
  LONG,
  OWNER,
  SAME,
  type Snapshot,
  VANISHED,
  X,
  Y,
} from "./snapshot.js";

/** An entry that skips fewer bodies than this still starts with a number of one byte. */
const SHORT_SKIPS = 16;

/** The cells, spikes and thrown food that one client holds. */
export interface Holding {
  /** The snapshot that the client last saw, and the bodies of it that the client holds, in the client's order. */
  seen: Snapshot | undefined;
  readonly held: number[];
  heldCount: number;
  readonly roster: RosterEncoder;
}

/** Writes how the bodies that a client holds change, for one client after another. */
export class BodyEncoder {
  /** How many bodies the client holds once it has read what is written so far. */
  private count = 0;
  /** How many bodies the next entry skips. */
  private unchanged = 0;

  constructor(private readonly scene: SharedScene) {}

  /** Writes what the scene's lens has in sight, with all the cells of the player in `slot`. */
  write(out: Writer, client: Holding, slot: number | undefined): void {
    const { bodies } = this.scene;
    const count = bodies.search(slot);
    const { firstFound, snapshot } = bodies;
    this.count = this.unchanged = 0;
    if (client.seen) this.writeChanges(out, client, client.seen);
    for (let body = firstFound; this.count < count; body++) {
      body = bodies.takeUnsent(body);
      this.add(out, client, body);
    }
    out.uint(END);
    if (client.seen) client.seen.holders--;
    snapshot.holders++;
    client.seen = snapshot;
    client.heldCount = count;
  }

  /** Updates or drops each held body. */
  private writeChanges(out: Writer, { held, heldCount: count }: Holding, seen: Snapshot): void {
    const { scene } = this;
    const { unsent, snapshot } = scene.bodies;
    scene.changes.update(seen, snapshot, scene.moment);
    for (let place = 0; place < count; place++) {
      place = this.copyChanges(out, seen, held, place, count);
      if (place === count) break;
      const old = held[place];
      const body = seen.changes[4 * old] >> LENGTH_BITS;
      if ((seen.changes[4 * old] & LENGTH_MASK) === VANISHED || unsent[body] === 0) {
        out.uint(this.unchanged * BODY_CHANGES + GONE);
      } else {
        unsent[body] = 0;
        held[this.count++] = body;
        writeChange(out, this.unchanged, seen, old, snapshot, body);
      }
      this.unchanged = 0;
    }
  }

  /**
   * Copies ready-made entries, from the held body at `start` up to the first that has none or has left the view, and
   * returns that one's place. A crowded view spends its time here, and any call in this loop would double that.
   */
  private copyChanges(out: Writer, seen: Snapshot, held: number[], start: number, count: number): number {
    out.reserve((count - start) * LONG);
    const { changes, entries } = seen;
    const { words } = out;
    const { unsent } = this.scene.bodies;
    let { end } = out;
    let { count: kept, unchanged } = this;
    let place = start;
    for (; place < count; place++) {
      const old = held[place];
      const change = changes[old << 2];
      const body = change >> LENGTH_BITS;
      const length = change & LENGTH_MASK;
      if (length >= LONG || unsent[body] === 0 || (unchanged >= SHORT_SKIPS && length !== SAME)) break;
      unsent[body] = 0;
      held[kept++] = body;
      // Eight bytes are copied whatever the length: the next entry overwrites what is too much.
      words.setFloat64(end, entries[(old << 1) | 1], true);
      if (unchanged > 0) words.setUint8(end, words.getUint8(end) + unchanged * BODY_CHANGES);
      unchanged = length === SAME ? unchanged + 1 : 0;
      end += length;
    }
    out.end = end;
    this.count = kept;
    this.unchanged = unchanged;
    return place;
  }

  private add(out: Writer, { held, roster }: Holding, body: number): void {
    const { lens } = this.scene;
    const { snapshot } = this.scene.bodies;
    const { records } = snapshot;
    const at = body * FIELDS;
    held[this.count++] = body;
    const kind = records[at + KIND];
    const unlessCell = kind === SPIKE ? NEW_SPIKE : NEW_FOOD;
    out.uint(this.unchanged * BODY_CHANGES + (kind === CELL ? NEW_CELL : unlessCell));
    this.unchanged = 0;
    out.uint(records[at + ID] >>> 0);
    out.offset(records[at + X] - placeSteps(lens.camera.x), records[at + Y] - placeSteps(lens.camera.y));
    out.uint(snapshot.readSize(body));
    if (kind === CELL) roster.write(out, lens.players.inSlot(records[at + OWNER]));
    else if (kind !== SPIKE) out.uint(records[at + OWNER]);
  }
}
