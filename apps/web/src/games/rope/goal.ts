import type { RoomState } from "@arcade/protocol";
import { formatPosition, parseSettings } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";

/** For the wait before a match, which has not yet sent its own. */
const DEFAULT_SETTINGS = parseSettings();

/** The rules in two sentences, from the side of whoever reads them. */
export class Goal {
  private readonly aim = el("strong");
  private readonly cost = el("span");
  readonly element = el("p", { class: "rope-goal" }, this.aim, " ", this.cost);

  show({ ropeEvents, side }: RoomState): void {
    const { knockOut, trials, fatigue, recovery } = ropeEvents[0]?.setup?.settings ?? DEFAULT_SETTINGS;
    const way = side === 1 ? `left to ${formatPosition(-knockOut)}` : `right to ${formatPosition(knockOut)}`;
    const pull = side ? `Pull the mark ${way}` : `A team must pull the mark ${knockOut} steps`;
    setText(this.aim, `${pull}, or lead after ${trials} trials.`);
    setText(this.cost, `Pulling costs ${fatigue} strength; resting gives ${recovery} back.`);
  }
}
