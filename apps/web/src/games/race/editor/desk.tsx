import { BRUSH_SIZES, type Tool } from "@arcade/play/editor";
import { Cell } from "@arcade/racetrack";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useGameKeys } from "../../../common/game-keys.js";
import { saveFile } from "../../../common/save-file.js";
import "./editor.css";
import { Paper } from "./paper.js";
import type { Workshop } from "./workshop.js";

/** The first letter of a tool's label is its key. */
const TOOLS: readonly { tool: Tool; label: string; hint: string }[] = [
  { tool: "road", label: "Road", hint: "Drag to paint a road, or take a circuit from New." },
  { tool: "wall", label: "Erase", hint: "Drag to grass the road over." },
  { tool: "finish", label: "Finish", hint: "Drag the way the cars go. A tap turns the line round." },
  { tool: "car", label: "Car", hint: "Tap to add or remove a car. Drag to move it." },
];

/** The tools, the paper and what the check says of it. */
export function Desk({ workshop }: { workshop: Workshop }): VNode {
  const { editor, revision } = workshop;
  void revision.value;
  const undo = (): void => workshop.change(() => editor.undo());
  const redo = (): void => workshop.change(() => editor.redo());
  const choose = (choice: { tool: Tool } | { brush: number }): void =>
    workshop.change(() => {
      editor.release();
      Object.assign(editor, choice, { refusal: "" });
    });

  useLayoutEffect(() => {
    workshop.inspectSoon();
    const travel = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if ((key !== "z" && key !== "y") || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", travel);
    return () => {
      removeEventListener("keydown", travel);
      workshop.stopInspecting();
    };
  }, []);

  useGameKeys(({ key }) => {
    const tool = TOOLS.find(({ label }) => label[0] === key.toUpperCase())?.tool;
    const brush =
      (key === "[" || key === "]") && BRUSH_SIZES[BRUSH_SIZES.indexOf(editor.brush) + (key === "[" ? -1 : 1)];
    if (tool) choose({ tool });
    else if (brush) choose({ brush });
    else return false;
    return true;
  });

  return (
    <main class="editor">
      <div class="editor-tools">
        {TOOLS.map(({ tool, label }) => (
          <button key={tool} type="button" aria-pressed={tool === editor.tool} onClick={() => choose({ tool })}>
            {label}
          </button>
        ))}
        <select
          aria-label="Brush size"
          value={editor.brush}
          onChange={({ currentTarget }) => choose({ brush: Number(currentTarget.value) })}
        >
          {BRUSH_SIZES.map((size) => (
            <option key={size} value={size}>
              ⌀ {size}
            </option>
          ))}
        </select>
      </div>
      <div class="editor-paper">
        <Paper workshop={workshop} />
      </div>
      <Report workshop={workshop} />
      <div class="editor-history">
        <button type="button" disabled={!editor.canUndo} onClick={undo}>
          Undo
        </button>
        <button type="button" disabled={!editor.canRedo} onClick={redo}>
          Redo
        </button>
      </div>
      <DraftTrouble workshop={workshop} />
    </main>
  );
}

/** The best lap, what `race check` says, and how to use the tool. An empty sheet is not yet found fault with. */
function Report({ workshop }: { workshop: Workshop }): VNode {
  const { editor, inspector, revision } = workshop;
  void revision.value;
  const hasRoad = editor.track.cells.includes(Cell.Road) || editor.track.cars.length > 0;
  return (
    <section class="editor-report" aria-label="The check" tabindex={0}>
      <p>
        <b role="status">{hasRoad && inspector.verdict}</b>{" "}
        <span class="problem" role="alert">
          {editor.refusal}
        </span>
      </p>
      <ol>{hasRoad && inspector.remarks.map(({ message }) => <li key={message}>{message}</li>)}</ol>
      <p class="muted">{TOOLS.find(({ tool }) => tool === editor.tool)?.hint}</p>
    </section>
  );
}

function DraftTrouble({ workshop }: { workshop: Workshop }): VNode {
  const { trouble, unreadable } = workshop.draft;
  void workshop.revision.value;
  return (
    <div class="editor-trouble" role="alert">
      {trouble && <p>{trouble}</p>}
      {unreadable !== null && (
        <>
          <button type="button" onClick={() => saveFile("draft.txt", unreadable)}>
            Download it
          </button>
          <button type="button" onClick={() => workshop.discardUnreadable()}>
            Discard it
          </button>
        </>
      )}
    </div>
  );
}
