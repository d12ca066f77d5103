import { count } from "@arcade/play/common";
import { makeShareLink } from "@arcade/play/race";
import { type Shared, ShareError } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CopyLink } from "../../../common/copy-link.js";
import { Sheet } from "../../../common/sheet.js";

function offerLink(shared: Shared): VNode {
  const { run } = shared;
  const hint = run
    ? `The link holds the track and your ${count(run.moves.length, "move")}, which a friend races as a ghost.`
    : "The link holds the whole track. After the race it holds your run too.";
  try {
    return <CopyLink link={makeShareLink(location.href, shared)} label="The link" hint={hint} />;
  } catch (error) {
    if (!(error instanceof ShareError)) throw error;
    return <p class="problem">There can be no link: {error.message}.</p>;
  }
}

export function ShareSheet({ shared, close }: { shared: Shared; close(): void }): VNode {
  const [offer] = useState(() => offerLink(shared));
  return (
    <Sheet title="Share" close={close}>
      <div class="race-line-up">{offer}</div>
    </Sheet>
  );
}
