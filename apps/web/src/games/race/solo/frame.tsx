import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGameKeys } from "../../../common/game-keys.js";
import { Sheet } from "../../../common/sheet.js";
import { Help } from "../cockpit/help.js";
import "./pages.css";

interface FrameProps {
  readonly title: string;
  readonly back: { readonly label: string; go(): void };
  /** More buttons for the bar, by their labels. */
  readonly actions?: Readonly<Record<string, () => void>>;
  /** The help sheet, where it is not the game's. */
  readonly help?: VNode;
  readonly children: ComponentChildren;
}

/** A page of Racetrack outside a room, in a room's frame: the bar, and the help sheet. */
export function Frame({ title, back, actions = {}, help = <Help />, children }: FrameProps): VNode {
  const [helping, setHelping] = useState(false);
  useLayoutEffect(() => {
    document.title = `${title} · Arcade`;
    return () => {
      document.title = "Arcade";
    };
  }, [title]);
  useGameKeys(({ key }) => {
    const isHelp = /^[h?]$/i.test(key);
    if (isHelp) setHelping(true);
    return isHelp;
  });
  return (
    <div class="room race-page">
      <header class="bar">
        <button type="button" onClick={back.go}>
          {back.label}
        </button>
        <h1>{title}</h1>
        {Object.entries({ ...actions, Help: () => setHelping(true) }).map(([label, use]) => (
          // A click leaves the focus where it is, or the next Enter would open the sheet again.
          <button key={label} type="button" onClick={use} onMouseDown={(event) => event.preventDefault()}>
            {label}
          </button>
        ))}
      </header>
      {children}
      {helping && (
        <Sheet title="Racetrack" close={() => setHelping(false)}>
          {help}
        </Sheet>
      )}
    </div>
  );
}
