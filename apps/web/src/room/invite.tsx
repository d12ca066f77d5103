import { makeQrCode } from "@arcade/play/common";
import { isLoopback } from "@arcade/protocol/internal";
import type { JSX } from "preact";
import { CopyLink } from "../common/copy-link.js";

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

/** A room's link, to scan or to copy. */
export function Invite({ link }: { link: string }): JSX.Element {
  return (
    <div class="invite">
      <QrCode text={link} />
      <div>
        <CopyLink link={link} label="The room's link" hint="Scan the code with a phone, or send the link." />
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
