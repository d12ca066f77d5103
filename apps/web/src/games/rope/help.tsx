import { describeRules } from "@arcade/play/rope";
import { parseSettings } from "@arcade/rope-sim/internal";
import type { VNode } from "preact";
import { HelpList } from "../../common/help-list.js";

export function Help(): VNode {
  return (
    <>
      <p>{describeRules(parseSettings())}</p>
      <HelpList
        title="Coaching"
        rows={{
          Choose:
            "Click or tap three cards, or press 1 to 5. The big number is strength. Choose a card again to take it back.",
          Send: "Press Enter or Send them in. When the clock runs out, those you have chosen go in, with the strongest of the rest.",
          "Play on":
            "A result stays until every coach has pressed Next match, or R. Against the computer, N takes on the ladder's next coach.",
        }}
      />
      <HelpList
        title="Watching and studying"
        rows={{
          Watch: "A watcher sees both benches, and needs no keys.",
          Logs: "Download any of the room's last matches, step by step, or the match in play so far.",
        }}
      />
    </>
  );
}
