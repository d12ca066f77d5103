import { makeQrCode } from "@arcade/play/common";
import { isLoopback } from "@arcade/protocol/internal";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

/** The light margin, in modules, that a scanner needs. */
const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): JSX.Element {
  const rows = makeQrCode(text);
  const size = rows.length + 2 * QUIET_ZONE;
  const path = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <path d={path} />
    </svg>
  );
}

/** Resolves to whether the field's text was copied. */
async function copyField(field: HTMLInputElement): Promise<boolean> {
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

/** A room's link, to scan or to copy. */
export function Invite({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("Scan the code with a phone, or send the link.");

  async function copy(): Promise<void> {
    const copied = field.current && (await copyField(field.current));
    setOutcome(copied ? "Copied. Send it to a friend." : "This browser would not copy it. Copy it from the field.");
  }

  return (
    <div class="invite">
      <QrCode text={link} />
      <div>
        <p role="status">{outcome}</p>
        <input ref={field} readOnly value={link} aria-label="The room's link" onFocus={() => field.current?.select()} />
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
        {isLoopback(location.hostname) && (
          <p class="muted">
            This link works only on this computer. For friends, run <code>arcade serve --host 0.0.0.0</code> and open
            the network address that it prints.
          </p>
        )}
      </div>
    </div>
  );
}
