import type { View } from "@arcade/agar-engine";
import { cameraAt } from "@arcade/agar-engine/internal";
import { blend } from "./blend.js";

/** How many of the latest arrivals say what the network is like: three seconds' worth. */
const ARRIVALS = 60;
/** The most jitter that is waited out. Beyond it, a late picture is worse than a halting one. */
const MOST_JITTER_MS = 200;
/** The longest gap between two views that is waited out, and the gap assumed until one is seen. */
const MOST_GAP_MS = 100;
const USUAL_GAP_MS = 50;
/** Playback stays this much further back, since it trails a server whose clock drifts. */
const CUSHION_MS = 10;
/** Playback makes up a difference from where it should be over this long, but never runs more than a tenth off pace. */
const SETTLE_MS = 200;
const MOST_DRIFT = 0.1;
/** Playback that is further behind than this jumps ahead. */
const MOST_BEHIND_MS = 250;
/** Views further behind the newest than this can never be shown. */
const KEPT_MS = MOST_JITTER_MS + MOST_GAP_MS + CUSHION_MS + MOST_BEHIND_MS;

interface Arrival {
  /** The caller's clock less the game's when the view came. Only differences between lags mean anything. */
  readonly lagMs: number;
  /** Game time since the view before. */
  readonly gapMs: number;
}

function gameTimeMs(view: View): number {
  return view.tick * view.settings.tickMs;
}

/** The view with a camera of this shape. It shrinks where it must, so as to show nothing that was not sent. */
function shaped(view: View, aspect: number): View {
  const { camera, settings } = view;
  const unit = cameraAt(camera, 1, settings, aspect);
  const span = view.player ? Math.min(camera.width / unit.width, camera.height / unit.height) : view.boardSize;
  return { ...view, camera: cameraAt(camera, span, settings, aspect) };
}

/**
 * Plays views back smoothly at any frame rate. It runs behind the newest view by about one view and the network's
 * recent jitter, and draws between the two views on either side. Times are from any one steady clock.
 */
export class Timeline {
  #views: View[] = [];
  #arrivals: Arrival[] = [];
  /** How far game time should be behind the caller's clock. */
  #delayMs = 0;
  /** The game time last shown, and when. */
  #shownMs = -Infinity;
  #shownAtMs = 0;

  /** Adds a view that has just arrived. One from a new round replaces all before it. */
  push(view: View, nowMs: number): void {
    const newest = this.#views.at(-1);
    if (newest && (view.tick < newest.tick || (newest.result && !view.result))) this.clear();
    else if (newest?.tick === view.tick) {
      this.#views[this.#views.length - 1] = view;
      return;
    }
    const before = this.#views.at(-1);
    this.#note({
      lagMs: nowMs - gameTimeMs(view),
      gapMs: before ? gameTimeMs(view) - gameTimeMs(before) : USUAL_GAP_MS,
    });
    this.#views.push(view);
    this.#dropBefore(gameTimeMs(view) - KEPT_MS);
  }

  /** The picture to draw now, or null before the first view. `aspect` is the screen's width over its height. */
  at(nowMs: number, aspect?: number): View | null {
    if (this.#views.length === 0) return null;
    const timeMs = this.#advance(nowMs);
    this.#dropBefore(timeMs);
    const [from] = this.#views;
    const to = this.#views.at(1);
    const between = to && timeMs > gameTimeMs(from);
    const view = between ? blend(from, to, (timeMs - gameTimeMs(from)) / (gameTimeMs(to) - gameTimeMs(from))) : from;
    return aspect === undefined ? view : shaped(view, aspect);
  }

  /** Forgets every view, as when entering another room. */
  clear(): void {
    this.#views = [];
    this.#arrivals = [];
    this.#shownMs = -Infinity;
  }

  #note(arrival: Arrival): void {
    if (this.#arrivals.push(arrival) > ARRIVALS) this.#arrivals.shift();
    let quickest = Infinity;
    let slowest = -Infinity;
    let widestGap = 0;
    for (const { lagMs, gapMs } of this.#arrivals) {
      quickest = Math.min(quickest, lagMs);
      slowest = Math.max(slowest, lagMs);
      widestGap = Math.max(widestGap, gapMs);
    }
    this.#delayMs = Math.min(slowest, quickest + MOST_JITTER_MS) + Math.min(widestGap, MOST_GAP_MS) + CUSHION_MS;
  }

  /** Moves playback on to `nowMs`. It never runs backward, nor past the newest view. */
  #advance(nowMs: number): number {
    const elapsed = Math.max(0, nowMs - this.#shownAtMs);
    const wanted = nowMs - this.#delayMs;
    const behind = wanted - (this.#shownMs + elapsed);
    const drift = Math.max(-MOST_DRIFT, Math.min(behind / SETTLE_MS, MOST_DRIFT));
    const timeMs = behind > MOST_BEHIND_MS ? wanted : this.#shownMs + elapsed * (1 + drift);
    this.#shownMs = Math.min(timeMs, gameTimeMs(this.#views[this.#views.length - 1]));
    this.#shownAtMs = nowMs;
    return this.#shownMs;
  }

  /** Keeps the last view at or before this time, and all later ones. */
  #dropBefore(timeMs: number): void {
    while (this.#views.length > 1 && gameTimeMs(this.#views[1]) <= timeMs) this.#views.shift();
  }
}
