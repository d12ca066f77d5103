import { describeGoal } from "@arcade/play/rope";
import type { RoomState } from "@arcade/protocol";
import { parseSettings } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";

/** For the wait before a match, which has not yet sent its own. */
const DEFAULT_SETTINGS = parseSettings();

/** The rules in two sentences, from the side of whoever reads them. */
export class GoalNote {
  private readonly aim = el("strong");
  private readonly cost = el("span");
  readonly element = el("p", { class: "rope-goal" }, this.aim, " ", this.cost);

  show({ ropeEvents, side }: RoomState): void {
    const [aim, cost] = describeGoal(ropeEvents[0]?.setup?.settings ?? DEFAULT_SETTINGS, side);
    setText(this.aim, aim);
    setText(this.cost, cost);
  }
}
