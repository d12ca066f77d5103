import type { Grid, Landing, Loss, Motion, Review } from "@arcade/racetrack";
import { type BestLine, traceLine } from "@arcade/racetrack/internal";
import type { StatusLine } from "../turn/choice.js";
import { describeLoss, describeReview } from "./review-words.js";

/** Steps through the losses of a review. */
export class ReviewWalk {
  index = 0;

  constructor(
    private readonly grid: Grid,
    readonly review: Review,
    /** The character of the car that is reviewed. */
    readonly car: string,
    /** The line that it drove. */
    readonly driven: { readonly from: Motion; readonly stops: readonly Landing[] },
  ) {}

  /** The loss in view. A flawless run has none. */
  get loss(): Loss | undefined {
    return this.review.losses[this.index];
  }

  /** The best line from where the car stood before the loss in view. */
  get betterLine(): BestLine | null {
    const { loss, review } = this;
    return loss ? traceLine(this.grid, review.stops[loss.move - 1], loss.route) : null;
  }

  /** To the next loss (1) or the one before (-1), and round at the ends. */
  step(by: 1 | -1): void {
    const { length } = this.review.losses;
    if (length > 0) this.index = (this.index + by + length) % length;
  }

  describe(): StatusLine[] {
    const { loss, review, index } = this;
    const summary: StatusLine = { text: describeReview(review), tone: "heading" };
    if (!loss) return [summary];
    const place = `Loss ${index + 1} of ${review.losses.length}. Trying again from here is practice.`;
    return [summary, { text: describeLoss(loss), tone: "warning" }, { text: place, tone: "quiet" }];
  }
}
