import { type Disc, radiusOf, type View } from "@arcade/agar-engine";
import { type Effect, findEffects, teamCoat } from "@arcade/play/agar";
import { cssColor } from "../../../common/dom.js";
import { circle, type Pen } from "../../../common/surface.js";
import { findFoodColor, SPIKE_RIM, type Spot } from "./bodies.js";

/** How long each part lasts, in ms. */
const FOOD_MS = 200;
const CELL_MS = 300;
const SPLASH_MS = 700;
const DROPS = 14;

/** Shows what cells swallow: a meal is drawn into its eater, and a burst or a death splashes. */
export class Swallows {
  private last: View | null = null;
  private shown: { readonly effect: Effect; ageMs: number }[] = [];

  constructor(private readonly pen: Pen) {}

  /** With `still` nothing moves: a splash is a ring that fades. */
  draw(view: View, spotOf: (disc: Disc, radius?: number) => Spot, elapsedMs: number, still: boolean): void {
    for (const one of this.shown) one.ageMs += elapsedMs;
    this.shown = this.shown.filter(({ effect, ageMs }) => ageMs < (effect.type === "food" ? FOOD_MS : SPLASH_MS));
    for (const effect of findEffects(this.last, view)) this.shown.push({ effect, ageMs: 0 });
    this.last = view;

    for (const { effect, ageMs } of this.shown) {
      const { by } = effect;
      const eater = view.cells.find(({ id }) => id === by.id) ?? by;
      const mouth = spotOf(eater);
      // A meal travels with its eater, or a fast one would run past it.
      const carried = ({ x, y, size }: Disc): Spot => spotOf({ x: x + eater.x - by.x, y: y + eater.y - by.y, size });
      if (effect.type === "burst") {
        this.splash(spotOf(effect.spike), SPIKE_RIM, ageMs / SPLASH_MS, still);
      } else if (effect.type === "food") {
        if (!still) this.drawIn(carried(effect.food), mouth, findFoodColor(effect.food), ageMs / FOOD_MS);
      } else {
        const { cell, last } = effect;
        const color = cssColor(teamCoat(cell.team).body);
        if (!still && ageMs < CELL_MS) this.drawIn(carried(cell), mouth, color, ageMs / CELL_MS);
        if (last) this.splash(spotOf(cell, 1.2 * radiusOf(cell.size)), color, ageMs / SPLASH_MS, still);
      }
    }
  }

  private drawIn(meal: Spot, mouth: Spot, color: string, share: number): void {
    const { pen } = this;
    const way = 1 - (1 - share) ** 2;
    circle(pen, meal.x + (mouth.x - meal.x) * way, meal.y + (mouth.y - meal.y) * way, meal.radius * (1 - share ** 2));
    pen.fillStyle = color;
    pen.fill();
  }

  private splash({ x, y, radius }: Spot, color: string, share: number, still: boolean): void {
    const { pen } = this;
    const spread = still ? 0.3 : 1 - (1 - share) ** 3;
    pen.globalAlpha = 1 - share ** 2;
    pen.fillStyle = color;
    pen.strokeStyle = color;
    pen.lineWidth = Math.max(2, radius * 0.16 * (1 - spread));
    circle(pen, x, y, radius * (1 + 0.7 * spread));
    pen.stroke();
    for (let drop = 0; !still && drop < DROPS; drop++) {
      const angle = (2 * Math.PI * drop) / DROPS;
      const reach = radius * (0.8 + spread * (drop % 2 ? 1.3 : 1.9));
      circle(pen, x + reach * Math.cos(angle), y + reach * Math.sin(angle), radius * 0.16 * (1 - share));
      pen.fill();
    }
    pen.globalAlpha = 1;
  }
}
