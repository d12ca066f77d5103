import { GAME_OFFERS } from "@arcade/play/lobby";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stay } from "../state/stay.js";
import { Invite } from "./invite.js";
import "./sheets.css";

interface SheetProps {
  readonly stay: Stay;
  readonly title: string;
  readonly children?: ComponentChildren;
}

/** A modal dialog. Its backdrop takes the click that closes it, so that the game does not. */
function Sheet({ stay, title, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  /** A drag that only ends on the backdrop, as in selecting text, closes nothing. */
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => stay.showSheet(null);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={close}
      onClose={close}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target }) => target === dialog.current && target === pressed.current && close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class={stay.local ? "primary" : ""} onClick={close}>
          {stay.local ? "Resume" : "Close"}
        </button>
      </div>
      <div class="sheet-body" tabindex={0}>
        {children}
      </div>
    </dialog>
  );
}

/** The sheet that the person has opened, if any. */
export function Sheets({ stay, Help }: { stay: Stay; Help: ComponentType | null }): JSX.Element | null {
  const sheet = stay.sheet.value;
  switch (sheet) {
    case null:
      return null;
    case "invite":
      return (
        <Sheet key={sheet} stay={stay} title="Invite a friend">
          <Invite link={stay.room.link} />
        </Sheet>
      );
    case "pause":
      return (
        <Sheet key={sheet} stay={stay} title="Paused">
          <p class="muted">The game waits for you.</p>
        </Sheet>
      );
    case "help":
      return (
        <Sheet key={sheet} stay={stay} title={GAME_OFFERS[stay.state.value.room.game].title}>
          {Help && <Help />}
          <p class="sheet-keys muted">
            <kbd>H</kbd> shows this help, <kbd>{stay.local ? "P" : "T"}</kbd> {stay.local ? "pauses" : "opens the chat"}
            , and <kbd>Esc</kbd> goes back to the game.
          </p>
        </Sheet>
      );
  }
}
