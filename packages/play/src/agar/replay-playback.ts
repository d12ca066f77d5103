import type { Follow, Replay, View } from "@arcade/agar-engine";
import { blend } from "@arcade/protocol/internal";
import { SpeedDial } from "../common/index.js";
import { RivalColors } from "./rival-colors.js";

/** The most time that one frame makes up for, in ms. After a stall the match goes on where it was, without a leap. */
export const CATCH_UP_MS = 100;
/** How much of a frame may go into ticks, in ms. The rest keeps the keys and the screen alive during a long seek. */
const WORK_MS = 20;
/** Before the first tick nobody has joined, so there is nothing to show. */
const FIRST_TICK = 1;

/** How far each key seeks, in seconds. */
const LEAPS = new Map([
  [",", -10],
  [".", 10],
  ["<", -60],
  [">", 60],
]);

/** A replay, played at a chosen speed towards a chosen moment. */
export class ReplayPlayback extends SpeedDial {
  /** Where playing has got to, or where a seek is going, in ticks. */
  position = 0;
  seeking = false;
  view: View | null = null;
  /** Whether the last tick, once it was reached, gave another hash than the recorded one. */
  diverged: boolean | undefined;
  private readonly colors = new RivalColors();
  /** In slow motion, the view of the tick before: several frames pass between two ticks, and are blended. */
  private earlier: View | null = null;

  /** Unless told whom, it follows the first person who played, or else the leader. */
  constructor(
    readonly replay: Replay,
    public follow: Follow = replay.players.find(({ person }) => person)?.id ?? "leader",
    private readonly now: () => number = () => performance.now(),
  ) {
    super();
    this.seek(FIRST_TICK);
  }

  get ended(): boolean {
    return !this.seeking && this.replay.tick === this.replay.ticks;
  }

  /** Where playing has got to, or where a seek is going. */
  get seconds(): number {
    return (this.position * this.replay.settings.tickMs) / 1000;
  }

  get totalSeconds(): number {
    return (this.replay.ticks * this.replay.settings.tickMs) / 1000;
  }

  /** What to say at the end, unless that is the match's own result. */
  get endNote(): string | null {
    if (!this.ended) return null;
    if (this.diverged) return "This is not the match that was recorded: the hashes differ";
    return { result: null, cut: "The recording was cut off here", stopped: "The recording ends here" }[
      this.replay.ending
    ];
  }

  seekSeconds(seconds: number): void {
    this.seek((seconds * 1000) / this.replay.settings.tickMs);
  }

  /** Seeks as a key asks, by its lower-case name: a digit goes to that tenth. False for a key that does not seek. */
  seekByKey(key: string): boolean {
    const leap = LEAPS.get(key);
    if (leap !== undefined) this.seekSeconds(this.seconds + leap);
    else if (/^\d$/.test(key)) this.seek((Number(key) / 10) * this.replay.ticks);
    else if (key === "home") this.seek(0);
    else if (key === "end") this.seek(this.replay.ticks);
    else return false;
    return true;
  }

  /** A replay holds only inputs, so an earlier tick is reached from the start. */
  seek(tick: number): void {
    this.position = Math.min(Math.max(FIRST_TICK, Math.round(tick)), this.replay.ticks);
    if (this.position < this.replay.tick) this.replay.rewind();
    this.seeking = true;
  }

  advance(elapsedMs: number, aspect?: number): View | null {
    const { replay } = this;
    if (!this.paused && !this.seeking) {
      const ticks = (Math.min(elapsedMs, CATCH_UP_MS) * this.speed) / replay.settings.tickMs;
      this.position = Math.min(this.position + ticks, replay.ticks);
    }
    const wanted = Math.floor(this.position);
    const watch = (): View => replay.watch(this.follow, { aspect, story: true });
    if (this.speed >= 1 || this.paused || this.seeking || wanted === replay.ticks) this.earlier = null;
    else if (replay.tick < wanted) {
      while (replay.tick < wanted - 1) replay.step();
      this.earlier = watch();
    }
    for (const until = this.now() + WORK_MS; replay.tick < wanted && this.now() < until; ) replay.step();
    if (replay.tick < wanted) {
      if (this.seeking) return this.view;
      // A speed that the machine cannot keep up builds no debt.
      this.position = replay.tick;
    }
    this.seeking = false;
    if (this.ended) this.diverged ??= replay.recordedHash !== null && replay.recordedHash !== replay.hash();
    this.view = this.colors.apply(this.earlier ? blend(this.earlier, watch(), this.position % 1) : watch());
    return this.view;
  }
}
