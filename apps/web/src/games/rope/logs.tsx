import type { OnlineRope } from "@arcade/play/rope";
import { Refusal } from "@arcade/protocol";
import { formatLog } from "@arcade/rope-sim";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

interface ButtonProps {
  /** The file's name. */
  readonly name: string;
  readonly load: () => Promise<string>;
  readonly children: ComponentChildren;
}

/** Downloads one log, or says why it could not. */
function LogButton({ name, load, children }: ButtonProps): VNode {
  const [failure, setFailure] = useState("");
  async function download(): Promise<void> {
    try {
      const href = URL.createObjectURL(new Blob([await load()], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
      setFailure("");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFailure(error.message);
    }
  }
  return (
    <>
      <button type="button" title={`Download ${name}`} onClick={download}>
        {children}
      </button>
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}

/** The log of the last match that ended. */
export function Logs({ rope: { finished }, code }: { rope: OnlineRope; code: string }): VNode | null {
  if (finished.length === 0) return null;
  return (
    <LogButton name={`rope-${code}.log`} load={async () => formatLog(finished)}>
      Last match's log
    </LogButton>
  );
}
