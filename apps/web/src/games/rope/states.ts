import { STATE_NAMES } from "@arcade/rope-sim/internal";
import { setText } from "../../common/dom.js";

type State = keyof typeof STATE_NAMES;

/** What each state of the life cycles means to a player who has not studied them. */
const DOINGS: Readonly<Record<State, string>> = {
  SOM: "opening the match",
  SOG: "starting a game",
  TRD: "calling the teams",
  WTC: "judging the pull",
  EOG: "ending the game",
  EOM: "ending the match",
  WFRC: "waiting",
  AETM: "picking",
  WHTL: "watching",
  STB: "resting",
  SIP: "ready",
  DYB: "pulling",
};

/** Says what someone is doing. The state's own name, as a log has it, is the tooltip. */
export function showState(element: HTMLElement, state: State, prefix = ""): void {
  setText(element, prefix + DOINGS[state]);
  element.title = `${state}: ${STATE_NAMES[state]}`;
}
