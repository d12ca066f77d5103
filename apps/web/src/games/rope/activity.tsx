import { ACTIVITIES } from "@arcade/play/rope";
import { STATE_NAMES } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";

/** Says what someone is doing. The state's own name, as a log has it, is the tooltip. */
export function Activity({ state, who }: { state: keyof typeof STATE_NAMES; who?: string }): VNode {
  return (
    <small title={`${state}: ${STATE_NAMES[state]}`}>{who ? `${who}: ${ACTIVITIES[state]}` : ACTIVITIES[state]}</small>
  );
}
