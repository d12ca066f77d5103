import type { ReviewWalk } from "@arcade/play/race";
import type { Loss, Point } from "@arcade/racetrack";
import type { VNode } from "preact";
import { circle, type Pen } from "../../../common/surface.js";
import { drawRoute } from "../board/figures.js";
import { OUTLOOK_INKS, PAPER } from "../board/inks.js";

/** The radius of a loss's badge, in pixels. A tap counts up to twice as far. */
const BADGE = 11;

/** Where a costly move began, and where it led. */
export function locateLoss({ review, driven }: ReviewWalk, { move }: Loss): [Point, Point] {
  return [review.stops[move - 1], driven.stops[move - 1]];
}

/** The index of the loss whose badge is at a point, or -1. */
export function findLossAt(walk: ReviewWalk, at: Point, scale: number): number {
  const distances = walk.review.losses.map((loss) => {
    const [, { x, y }] = locateLoss(walk, loss);
    return Math.hypot(x - at.x, y - at.y) * scale;
  });
  const least = Math.min(...distances);
  return least <= 2 * BADGE ? distances.indexOf(least) : -1;
}

function drawLoss(pen: Pen, scale: number, walk: ReviewWalk, loss: Loss): void {
  const [from, to] = locateLoss(walk, loss);
  const isShown = loss === walk.loss;
  const ink = loss.cost === 1 ? OUTLOOK_INKS.doomed : OUTLOOK_INKS.crash;
  pen.save();
  pen.scale(1 / scale, 1 / scale);
  pen.strokeStyle = ink;
  pen.lineWidth = isShown ? 5 : 3;
  pen.beginPath();
  for (const { x, y } of [from, to]) pen.lineTo(x * scale, y * scale);
  pen.stroke();
  pen.translate(to.x * scale, to.y * scale);
  pen.lineWidth = 2;
  pen.fillStyle = isShown ? ink : PAPER;
  circle(pen, 0, 0, isShown ? BADGE : BADGE - 2);
  pen.fill();
  pen.stroke();
  pen.fillStyle = isShown ? PAPER : ink;
  pen.font = `700 ${isShown ? 12 : 10}px ui-rounded, system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(loss.cost === null ? "!" : `+${loss.cost}`, 0, 1);
  pen.restore();
}

/** Each costly move with its cost, and the better line from the one in view. */
export function drawReview(pen: Pen, scale: number, walk: ReviewWalk): void {
  const { betterLine, loss: shown, review } = walk;
  if (!betterLine || !shown) return;
  drawRoute(pen, scale, [betterLine.from, ...betterLine.stops], { ink: OUTLOOK_INKS.safe, dashed: true });
  for (const loss of [...review.losses.filter((other) => other !== shown), shown]) drawLoss(pen, scale, walk, loss);
}

/** The review's words, between the buttons that step through its losses. */
export function ReviewPane({ walk, step }: { walk: ReviewWalk; step(by: 1 | -1): void }): VNode {
  const button = (by: 1 | -1, label: string, sign: string): VNode | undefined =>
    walk.loss && (
      <button type="button" aria-label={label} onClick={() => step(by)}>
        {sign}
      </button>
    );
  const [summary, ...lines] = walk.describe();
  return (
    <section class="race-review" aria-label="Review">
      <h2>{summary.text}</h2>
      {button(-1, "Previous loss", "←")}
      <div role="status">
        {lines.map(({ text, tone }) => (
          <p key={tone} data-tone={tone}>
            {text}
          </p>
        ))}
      </div>
      {button(1, "Next loss", "→")}
    </section>
  );
}
