import { MAX_REPLAY_MIB } from "@arcade/agar-engine/internal";
import { type OpenedReplay, openReplay } from "@arcade/play/agar";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FileChooser } from "../../common/file-chooser.js";
import { useGameKeys } from "../../common/game-keys.js";
import { Sheet } from "../../common/sheet.js";
import { ReplayHelp } from "./help.js";
import { ReplayPlayer } from "./replay-player.js";

async function read(file: File): Promise<OpenedReplay> {
  if (file.size > MAX_REPLAY_MIB * 2 ** 20) return { fault: `the file is over the limit of ${MAX_REPLAY_MIB} MiB` };
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? openReplay(new Uint8Array(bytes)) : { fault: "the file cannot be read" };
}

/** Plays a replay file, which is opened or dropped on it. A file that is refused leaves the last one playing. */
export function ReplayPage({ leave }: { leave(): void }): VNode {
  const chooser = useRef<HTMLInputElement>(null);
  const [shown, show] = useState<{ name: string; playback: NonNullable<OpenedReplay["playback"]> } | null>(null);
  const [problem, setProblem] = useState("");
  const [helps, setHelps] = useState(false);

  async function open(file?: File): Promise<void> {
    if (!file) return;
    const { playback, fault } = await read(file);
    setProblem(fault ? `${file.name}: ${fault}.` : "");
    if (playback) show({ name: file.name, playback });
  }

  useEffect(() => {
    const mounted = new AbortController();
    const take = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === "drop") void open(event.dataTransfer?.files[0]);
    };
    addEventListener("dragover", take, mounted);
    addEventListener("drop", take, mounted);
    return () => mounted.abort();
  }, []);
  useGameKeys(({ key }) => {
    const asks = ["h", "?"].includes(key.toLowerCase());
    if (asks) setHelps(true);
    return asks;
  });

  const alert = (
    <p class="problem" role="alert">
      {problem}
    </p>
  );
  return (
    <div class="room agar-replay">
      <header class="bar">
        <button type="button" onClick={leave}>
          Leave
        </button>
        <h1>Replay</h1>
        <span class="bar-people muted">{shown?.name}</span>
        <button type="button" aria-keyshortcuts="H ?" onClick={() => setHelps(true)}>
          Help
        </button>
        <button type="button" class="primary" onClick={() => chooser.current?.click()}>
          Open
        </button>
        <FileChooser input={chooser} open={open} />
      </header>
      {shown ? (
        <ReplayPlayer playback={shown.playback} held={helps}>
          {alert}
        </ReplayPlayer>
      ) : (
        <main class="lobby lobby-narrow">
          <h2>Watch a match of Agar again</h2>
          <p class="muted">
            Open a replay file, or drop it here. To get one, play the computer and save the round under <b>Pause</b>, or
            run <code>arcade agar --record FILE</code>.
          </p>
          {alert}
          <div class="actions">
            <button type="button" class="primary" onClick={() => chooser.current?.click()}>
              Open a file
            </button>
          </div>
        </main>
      )}
      {helps && (
        <Sheet title="Replay" close={() => setHelps(false)}>
          <ReplayHelp />
        </Sheet>
      )}
    </div>
  );
}
