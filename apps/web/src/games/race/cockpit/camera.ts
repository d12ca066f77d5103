import type { RaceControls } from "@arcade/play/race";
import { type Shot, Viewport } from "../board/viewport.js";
import { locateCar } from "./scene.js";

/** Pixels of a cell that a mouse, and a finger, can hit with ease. */
const EASY_SCALE = { fine: 24, coarse: 32 };
/** A track that fits at this share of that is shown whole. */
const NEAR_ENOUGH = 0.66;
/** How long the whole track is shown before the view closes in, in ms. */
const OVERVIEW_MS = 700;
const EASING_MS = 170;

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Keeps the followed car and its landing cells in sight, but for while the person looks elsewhere. */
export class Camera {
  readonly view: Viewport;
  showsWhole = false;
  /** The scale that the person has zoomed to. */
  private zoom: number | null = null;
  /** When the person took the view away. Their next move, or the end of the race, brings it back. */
  private leftAt: string | null = null;
  private ageMs = 0;

  constructor(private readonly controls: RaceControls) {
    this.view = new Viewport(controls.race.track);
  }

  /** The person has panned or zoomed. */
  release(zoomed: boolean): void {
    const { driving, race } = this.controls;
    // Whoever only watches, and zooms, still wants to see the car.
    this.leftAt = zoomed && !driving && !race.result && race.turns.length > 0 ? null : this.moment;
    this.showsWhole = false;
    if (zoomed) this.zoom = this.view.scale;
  }

  zoomBy(factor: number): void {
    this.view.zoomBy(factor);
    this.release(true);
    if (this.controls.driving) this.leftAt = null;
  }

  toggleWhole(): void {
    this.showsWhole = !this.showsWhole;
    this.leftAt = this.zoom = null;
  }

  advance(ms: number): void {
    this.ageMs += ms;
    if (this.leftAt === this.moment) return;
    this.leftAt = null;
    const { race, playback, driving } = this.controls;
    const isOver = race.result !== null && !playback.sliding;
    const whole = this.showsWhole || isOver || (race.turns.length === 0 && (this.ageMs < OVERVIEW_MS || !driving));
    const shot = whole ? this.view.whole : this.frameCar(driving);
    this.view.approach(shot, prefersStillness() ? 1 : 1 - Math.exp(-ms / EASING_MS));
  }

  private get moment(): string {
    const { followed, race, driving } = this.controls;
    return driving ? `${followed.id} ${followed.history.length}` : `${race.result?.kind}`;
  }

  private frameCar(driving: boolean): Shot {
    const { view, controls } = this;
    const { followed } = controls;
    const easy = driving && matchMedia("(pointer: coarse)").matches ? EASY_SCALE.coarse : EASY_SCALE.fine;
    const { scale: wholeScale } = view.whole;
    const wanted = this.zoom ?? (wholeScale >= easy * (driving ? NEAR_ENOUGH : 0.3) ? wholeScale : easy);
    const { vx, vy } = followed;
    // At speed the view widens, to hold the car, its landing cells, and as much again to brake in.
    const room = (pixels: number, speed: number): number => pixels / (2 * Math.abs(speed) + 5);
    const scale = Math.min(wanted, Math.max(wholeScale, Math.min(room(view.width, vx), room(view.height, vy))));
    const { x, y } = locateCar(controls, followed);
    return view.fill({ x: x + vx, y: y + vy, scale });
  }
}
