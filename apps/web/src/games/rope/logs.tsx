import type { OnlineRope } from "@arcade/play/rope";
import { Refusal } from "@arcade/protocol";
import { formatLog } from "@arcade/rope-sim";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { saveFile } from "../../common/save-file.js";
import { Sheet } from "../../common/sheet.js";

interface ButtonProps {
  /** The file's name. */
  readonly name: string;
  readonly load: () => Promise<string>;
  readonly children: ComponentChildren;
}

/** Downloads one log, or says why it could not. */
export function LogButton({ name, load, children }: ButtonProps): VNode {
  const [failure, setFailure] = useState("");
  async function download(): Promise<void> {
    try {
      saveFile(name, await load());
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

interface Props {
  readonly rope: OnlineRope;
  readonly code: string;
  readonly playing: boolean;
}

/** Opens the list of logs. The list is as it stood then, so that no entry turns into another under the pointer. */
export function Logs({ rope, code, playing }: Props): VNode {
  const [list, setList] = useState<VNode | null>(null);
  function open(): void {
    const { logs, events } = rope;
    setList(
      <div class="rope-logs">
        {logs.length === 0 && <p>No match has ended here yet.</p>}
        {logs.toReversed().map(({ number, name, title }) => (
          <LogButton key={number} name={name} load={() => rope.loadLog(number)}>
            {title} <small>{name}</small>
          </LogButton>
        ))}
        {playing && (
          <LogButton name={`rope-${code}-unfinished.log`} load={async () => formatLog(events)}>
            The match in play, so far <small>rope-{code}-unfinished.log</small>
          </LogButton>
        )}
      </div>,
    );
  }
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={open}>
        Logs
      </button>
      {list && (
        <Sheet title="Logs" close={() => setList(null)}>
          {list}
        </Sheet>
      )}
    </>
  );
}
