/** Time between heartbeats. */
const BEAT_MS = 1000;

/** Beats that a peer may miss. With the wait for the first and the clearing up, a match ends within 10 s. */
const MISSED_BEATS = 5;

/** How long a peer may stay silent. */
export const SILENCE_MS = BEAT_MS * MISSED_BEATS;

/** Why a peer that missed its heartbeats counts as lost. */
export const SILENT = `it has been silent for ${SILENCE_MS / 1000} s`;

/**
 * Notices that a peer has gone quiet. It counts its own beats and never reads the time, so when this process is the
 * one that stood still (a loaded machine, a closed lid, Ctrl-Z), that is not held against the peer.
 */
export class Watchdog {
  private missed = 0;
  private readonly timer: NodeJS.Timeout;

  constructor(onBeat: () => void, onSilence: () => void) {
    this.timer = setInterval(() => {
      onBeat();
      if (++this.missed <= MISSED_BEATS) return;
      this.stop();
      onSilence();
    }, BEAT_MS);
  }

  /** The peer has shown a sign of life. */
  feed(): void {
    this.missed = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }
}
