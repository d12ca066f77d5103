import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** Resolves to whether the field's text was copied. */
async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain http there is no `navigator.clipboard`, but a selection can still be copied.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

interface CopyProps {
  /** A link, or any other text. */
  readonly link: string;
  readonly label: string;
  readonly hint: string;
  readonly action?: string;
}

/** A line of text that starts as `hint`, a field with the link, and the button that copies it. */
export function CopyLink({ link, label, hint, action = "Copy link" }: CopyProps): JSX.Element {
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const shared = {
    ref: field,
    readOnly: true,
    value: link,
    "aria-label": label,
    onFocus: () => field.current?.select(),
  };
  const [outcome, setOutcome] = useState(hint);

  async function copy(): Promise<void> {
    const copied = field.current && (await copyField(field.current));
    setOutcome(copied ? "Copied. Send it to a friend." : "This browser would not copy it. Copy it from the field.");
  }

  return (
    <>
      <p role="status">{outcome}</p>
      {link.includes("\n") ? <textarea {...shared} rows={5} /> : <input {...shared} />}
      <button type="button" class="primary" onClick={copy}>
        {action}
      </button>
    </>
  );
}
