import { ACTIVITIES } from "@arcade/play/rope";
import { STATE_NAMES } from "@arcade/rope-sim/internal";
import { setText } from "../../common/dom.js";

type State = keyof typeof STATE_NAMES;

/** Says what someone is doing. The state's own name, as a log has it, is the tooltip. */
export function showState(element: HTMLElement, state: State, prefix = ""): void {
  setText(element, prefix + ACTIVITIES[state]);
  element.title = `${state}: ${STATE_NAMES[state]}`;
}
