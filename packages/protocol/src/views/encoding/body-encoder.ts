import { CELL, SPIKE } from "@arcade/agar-engine/columns";
import { BODY_CHANGES, END, GONE, NEW_CELL, NEW_FOOD, NEW_SPIKE, placeSteps } from "../format/format.js";
import type { RosterEncoder } from "../format/roster.js";
import type { Writer } from "../format/writer.js";
import { writeChange } from "./changes.js";
import type { SharedScene } from "./shared-scene.js";
import {
  BYTES,
  CHANGE_FIELDS,
  FIELDS,
  ID,
  KIND,
  LENGTH,
  MOST_BYTES,
  OWNER,
  SAME,
  type Snapshot,
  SUCCESSOR,
  VANISHED,
  X,
  Y,
} from "./snapshot.js";

/** Room for the bodies of most views. */
const FIRST_ROOM = 32;

/** Keeps the cells, spikes and thrown food that one client holds, in the client's order, and writes how they change. */
export class BodyEncoder {
  /** The snapshot that the client last saw, and the bodies of it that the client holds. */
  private seen: Snapshot | undefined;
  private held = new Int32Array(FIRST_ROOM);
  private count = 0;

  constructor(private readonly roster: RosterEncoder) {}

  /** Writes what the scene's lens has in sight, with all the cells of the player in `slot`. */
  write(out: Writer, scene: SharedScene, slot: number | undefined): void {
    const count = scene.bodies.search(slot);
    const { found, unsent, snapshot } = scene.bodies;
    let unchanged = this.seen ? this.writeChanges(out, scene, this.seen) : 0;
    if (this.held.length < count) this.grow(count);
    for (let place = 0; this.count < count; place++) {
      const body = found[place];
      if (unsent[body] === 0) continue;
      unsent[body] = 0;
      this.add(out, scene, body, unchanged);
      unchanged = 0;
    }
    out.uint(END);
    if (this.seen) this.seen.holders--;
    snapshot.holders++;
    this.seen = snapshot;
  }

  /** Updates or drops each held body, and returns how many at the end of the list did not change. */
  private writeChanges(out: Writer, scene: SharedScene, seen: Snapshot): number {
    const { unsent, snapshot } = scene.bodies;
    const changes = scene.changes.between(seen, snapshot, scene.moment);
    const held = this.held;
    const count = this.count;
    this.count = 0;
    let unchanged = 0;
    for (let place = 0; place < count; place++) {
      // A ready-made entry skips no body, so it serves only straight after another entry.
      if (unchanged === 0) place = this.copyChanges(out, changes, unsent, place, count);
      if (place === count) break;
      const old = held[place];
      const body = changes[old * CHANGE_FIELDS + SUCCESSOR];
      const length = changes[old * CHANGE_FIELDS + LENGTH];
      if (length === VANISHED || unsent[body] === 0) {
        out.uint(unchanged * BODY_CHANGES + GONE);
        unchanged = 0;
        continue;
      }
      unsent[body] = 0;
      held[this.count++] = body;
      if (length !== SAME) writeChange(out, unchanged, seen, old, snapshot, body);
      unchanged = length === SAME ? unchanged + 1 : 0;
    }
    return unchanged;
  }

  /**
   * Copies ready-made entries, from the held body at `start` up to the first that has none or has left the view, and
   * returns that one's place. A crowded view spends its time here, and any call in this loop would double that.
   */
  private copyChanges(out: Writer, changes: Int32Array, unsent: Uint8Array, start: number, count: number): number {
    out.reserve((count - start) * MOST_BYTES);
    const { words } = out;
    const held = this.held;
    let { end } = out;
    let kept = this.count;
    let place = start;
    for (; place < count; place++) {
      const at = held[place] * CHANGE_FIELDS;
      const body = changes[at + SUCCESSOR];
      const length = changes[at + LENGTH];
      if (length <= 0 || unsent[body] === 0) break;
      unsent[body] = 0;
      held[kept++] = body;
      // Both words are copied whatever the length: the next entry overwrites what is too much.
      words.setInt32(end, changes[at + BYTES], true);
      words.setInt32(end + 4, changes[at + BYTES + 1], true);
      end += length;
    }
    out.end = end;
    this.count = kept;
    return place;
  }

  private add(out: Writer, { lens, bodies: { snapshot } }: SharedScene, body: number, unchanged: number): void {
    const { records } = snapshot;
    const at = body * FIELDS;
    this.held[this.count++] = body;
    const kind = records[at + KIND];
    const unlessCell = kind === SPIKE ? NEW_SPIKE : NEW_FOOD;
    out.uint(unchanged * BODY_CHANGES + (kind === CELL ? NEW_CELL : unlessCell));
    out.uint(records[at + ID] >>> 0);
    out.offset(records[at + X] - placeSteps(lens.camera.x), records[at + Y] - placeSteps(lens.camera.y));
    out.uint(snapshot.readSize(body));
    if (kind === CELL) this.roster.write(out, lens.players.inSlot(records[at + OWNER]));
    else if (kind !== SPIKE) out.uint(records[at + OWNER]);
  }

  private grow(count: number): void {
    const larger = new Int32Array(2 * count);
    larger.set(this.held);
    this.held = larger;
  }
}
