import { ReplayTape } from "@arcade/play/agar";
import type { VNode } from "preact";
import { saveFile } from "../../common/save-file.js";

/** The latest two rounds that this page has played against the computer. */
export const tape = new ReplayTape();

export function SaveReplay({ round, children }: { round: "current" | "previous"; children: string }): VNode {
  function save(): void {
    const bytes = tape.save(round);
    if (bytes) saveFile("agar.replay", bytes);
  }
  return (
    <button type="button" onClick={save}>
      {children}
    </button>
  );
}

/** What the pause sheet offers. */
export function Paused(): VNode {
  return (
    <>
      <div class="actions">
        <SaveReplay round="current">Save this round</SaveReplay>
        {tape.hasPrevious && <SaveReplay round="previous">Save the round before</SaveReplay>}
      </div>
      <p class="muted">
        A saved round plays under <b>Watch an Agar replay</b> in the lobby, and with <code>arcade agar replay</code>.
      </p>
    </>
  );
}
