import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./sheet.css";

interface SheetProps {
  readonly title: string;
  /** Whether closing it ends a pause. */
  readonly resumes?: boolean;
  readonly close: () => void;
  readonly children?: ComponentChildren;
}

/** A modal dialog. Its backdrop takes the click that closes it, so that the game does not. */
export function Sheet({ title, resumes = false, close, children }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  /** Neither a drag that ends on the backdrop closes it, nor the second click of the double click that opened it. */
  const pressed = useRef<EventTarget | null>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={close}
      onClose={close}
      onPointerDown={({ target }) => (pressed.current = target)}
      onClick={({ target, detail }) => detail < 2 && target === dialog.current && target === pressed.current && close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <button type="button" class={resumes ? "primary" : ""} onClick={close}>
          {resumes ? "Resume" : "Close"}
        </button>
      </div>
      <div class="sheet-body" tabindex={0}>
        {children}
      </div>
    </dialog>
  );
}
