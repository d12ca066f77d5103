import { ticksIn } from "../settings/settings.js";
import type { Input } from "../world/input.js";
import type { World } from "../world/world.js";
import { type Entry, TICK, writeEntry } from "./entries.js";
import { END, Framer, INPUTS, MAX_REPLAY_MIB, preamble, SETUP } from "./records.js";

/** Where one round's recording goes. Its pieces, joined in order, are the replay. */
export interface ReplayOutput {
  /** Takes the next whole record, and may keep it. */
  append(bytes: Uint8Array): void;
  /** Called once, after the last record. */
  close(): void;
  /** @internal Is given a way to get the records that would end the recording at that moment, while it goes on. */
  open?(listLastRecords: () => Uint8Array[]): void;
}

/** The most game time that a crash loses. */
const RECORD_SECONDS = 1;
/** A record is written early once it is this long, so that its length always fits 16 bits. */
const FULL_RECORD_BYTES = 32 * 1024;
/** A recording ends at this size, which leaves room under the reader's limit for its last records. */
const FULL_FILE_BYTES = (MAX_REPLAY_MIB - 1) * 1024 * 1024;

/** Writes down all that is done to a new world. Tell it of each input and tick after the world has had it. */
export class Recorder {
  private readonly framer = new Framer();
  private readonly recordTicks: number;
  private output: ReplayOutput | null;
  private pending: number[] = [];
  private size = 0;

  constructor(
    private readonly world: World,
    output: ReplayOutput,
  ) {
    const { seed, settings } = world;
    this.output = output;
    this.recordTicks = ticksIn(RECORD_SECONDS, settings);
    output.open?.(() => this.listLastRecords(this.framer.fork()));
    output.append(preamble());
    this.write(SETUP, new TextEncoder().encode(JSON.stringify({ seed, settings })));
  }

  input(input: Input): void {
    this.note(input);
  }

  tick(): void {
    this.note(TICK);
    if (this.world.result) this.finish();
    else if (this.world.tick % this.recordTicks === 0) this.flush();
  }

  /** Ends the recording with the world's hash. After that, nothing more is written. */
  finish(): void {
    const output = this.output;
    if (!output) return;
    for (const record of this.listLastRecords(this.framer)) output.append(record);
    this.output = null;
    output.close();
  }

  private listLastRecords(framer: Framer): Uint8Array[] {
    const inputs = this.pending.length > 0 ? [framer.frame(INPUTS, Uint8Array.from(this.pending))] : [];
    return [...inputs, framer.frame(END, new TextEncoder().encode(this.world.hash()))];
  }

  private note(entry: Entry): void {
    if (!this.output) return;
    writeEntry(this.pending, entry);
    if (this.size >= FULL_FILE_BYTES) this.finish();
    else if (this.pending.length >= FULL_RECORD_BYTES) this.flush();
  }

  private flush(): void {
    if (this.pending.length > 0) this.write(INPUTS, Uint8Array.from(this.pending));
    this.pending = [];
  }

  private write(kind: number, payload: Uint8Array): void {
    const record = this.framer.frame(kind, payload);
    this.size += record.length;
    this.output?.append(record);
  }
}
