import type { RaceControls } from "@arcade/play/race";
import type { Point } from "@arcade/racetrack";
import { type Shot, Viewport } from "../board/viewport.js";
import { locateCar } from "./scene.js";

/** Pixels of a cell that a mouse, and a finger, can hit with ease. */
const EASY_SCALE = { fine: 28, coarse: 32 };
/** The same while the coach explains the marks, where the board has room for ten cells of that size. */
const LESSON_SCALE = 44;
/** A track that fits at this share of that is shown whole. */
const NEAR_ENOUGH = 0.66;
/** How long the whole track is shown before the view closes in, in ms. */
const OVERVIEW_MS = 700;
/** How long the view stays on the finish or the crash that ended the race. */
const LINGER_MS = 900;
const EASING_MS = 170;
/** Cells that are shown round the trails after the race. */
const TRAIL_MARGIN = 5;

const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Keeps the followed car and its landing cells in sight, but for while the person looks elsewhere. */
export class Camera {
  readonly view: Viewport;
  showsWhole = false;
  /** What a review points at. Without it, all that was driven is shown after the race. */
  private focus: readonly Point[] | null = null;
  /** The scale that the person has zoomed to. */
  private zoom: number | null = null;
  /** When the person took the view away. Their next move, or the end of the race, brings it back. */
  private leftAt: string | null = null;
  private ageMs = 0;
  private overMs = 0;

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

  closeIn(focus: readonly Point[] | null): void {
    this.focus = focus;
    this.leftAt = null;
    this.overMs = LINGER_MS;
  }

  advance(ms: number, coaching: boolean): void {
    const { race, playback, driving } = this.controls;
    const isOver = race.result !== null && !playback.sliding;
    this.ageMs += ms;
    this.overMs = isOver ? this.overMs + ms : 0;
    if (!isOver) this.focus = null;
    if (this.leftAt === this.moment || (isOver && this.overMs < LINGER_MS)) return;
    this.leftAt = null;
    const whole = this.showsWhole || (race.turns.length === 0 && (this.ageMs < OVERVIEW_MS || !driving));
    const shot = isOver ? this.frameTrails() : whole ? this.view.whole : this.frameCar(driving, coaching);
    this.view.approach(shot, prefersStillness() ? 1 : 1 - Math.exp(-ms / EASING_MS));
  }

  private get moment(): string {
    const { followed, race, driving } = this.controls;
    return driving ? `${followed.id} ${followed.history.length}` : `${race.result?.kind}`;
  }

  /** All that was driven: the whole track after a lap, and much less after an early crash. */
  private frameTrails(): Shot {
    const { view } = this;
    const { starts, cars } = this.controls.race;
    const stops = this.focus ?? [...starts, ...cars.flatMap(({ history }) => history)];
    const [across, down] = (["x", "y"] as const).map((axis) => {
      const [least, most] = [Math.min, Math.max].map((pick) =>
        stops.reduce((end, stop) => pick(end, stop[axis]), stops[0][axis]),
      );
      return { middle: (least + most) / 2, cells: most - least + 2 * TRAIL_MARGIN };
    });
    const scale = Math.min(EASY_SCALE.fine, view.width / across.cells, view.height / down.cells);
    return view.fill({ x: across.middle, y: down.middle, scale: Math.max(scale, view.whole.scale) });
  }

  private frameCar(driving: boolean, coaching: boolean): Shot {
    const { view, controls } = this;
    const { followed } = controls;
    const usual = driving && matchMedia("(pointer: coarse)").matches ? EASY_SCALE.coarse : EASY_SCALE.fine;
    const easy = coaching && Math.min(view.width, view.height) >= 10 * LESSON_SCALE ? LESSON_SCALE : usual;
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
