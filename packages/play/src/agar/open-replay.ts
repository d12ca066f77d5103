import { Replay, ReplayError } from "@arcade/agar-engine";
import { ReplayPlayback } from "./replay-playback.js";

/** What of a file plays, and what is wrong with it. A file that is cut short or damaged part-way has both. */
export interface OpenedReplay {
  readonly playback?: ReplayPlayback;
  readonly fault?: string;
}

export function openReplay(bytes: Uint8Array): OpenedReplay {
  try {
    const playback = new ReplayPlayback(new Replay(bytes));
    const isCut = playback.replay.ending === "cut";
    return isCut ? { playback, fault: "the file is cut short; it plays up to there" } : { playback };
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    const { soundBytes, message } = error;
    const { playback } = soundBytes > 0 && soundBytes < bytes.length ? openReplay(bytes.subarray(0, soundBytes)) : {};
    return { playback, fault: playback ? `${message}; it plays up to there` : message };
  }
}
