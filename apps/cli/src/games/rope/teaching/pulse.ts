import type { RunWatch } from "@arcade/rope-sim/internal";

const [BEATS, PASSED, TOKEN_LENGTH, TASK_LENGTH] = [0, 1, 2, 3];
const COUNTERS = 4;
const TEXT_BYTES = 120;

/** Where a search has got to, in shared memory: a thread that spins sends no message. */
export class Pulse implements RunWatch {
  private readonly counters: Int32Array;
  private readonly tokenBytes: Buffer;
  private readonly taskBytes: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(2 * TEXT_BYTES + COUNTERS * Int32Array.BYTES_PER_ELEMENT)) {
    this.tokenBytes = Buffer.from(memory, 0, TEXT_BYTES);
    this.taskBytes = Buffer.from(memory, TEXT_BYTES, TEXT_BYTES);
    this.counters = new Int32Array(memory, 2 * TEXT_BYTES);
  }

  begin(token: string): void {
    this.counters[TOKEN_LENGTH] = this.tokenBytes.write(token);
    this.turn("");
  }

  turn(task: string): void {
    this.counters[TASK_LENGTH] = this.taskBytes.write(task);
    Atomics.add(this.counters, BEATS, 1);
  }

  /** Changes at every turn. It is 0 until the user's code first runs. */
  get beats(): number {
    return Atomics.load(this.counters, BEATS);
  }

  /** The schedules of this batch that have passed, or are left to other threads. */
  get passed(): number {
    return this.counters[PASSED];
  }

  set passed(count: number) {
    this.counters[PASSED] = count;
  }

  /** Empty while the file loads. */
  get token(): string {
    return this.tokenBytes.toString("utf8", 0, this.counters[TOKEN_LENGTH]);
  }

  /** Empty outside the tasks. */
  get task(): string {
    return this.taskBytes.toString("utf8", 0, this.counters[TASK_LENGTH]);
  }
}
