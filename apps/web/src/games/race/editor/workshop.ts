import { Draft, Editor, Inspector, makeBlank, SHEET_SIZES, type SheetSize } from "@arcade/play/editor";
import { SearchService } from "@arcade/play/race";
import type { Track } from "@arcade/racetrack";
import { signal } from "@preact/signals";
import { startThread } from "../board/threads.js";

const DRAFT_KEY = "arcade-track-draft";

/** How long the track must stand still before it is checked. A search that is cut short costs a new thread. */
const INSPECT_AFTER_MS = 150;

/** The square sheet suits a screen that is held upright. */
export const chooseSheet = (): SheetSize => SHEET_SIZES[innerHeight > innerWidth ? 1 : 0];

/** The drawing, its history and its draft. It outlives the editor's view, so that undo outlives a test drive. */
export class Workshop {
  /** Rises with each change of what is below. A view that reads it is drawn again. */
  readonly revision = signal(0);
  readonly draft = new Draft({
    read: () => localStorage.getItem(DRAFT_KEY),
    write: (text) => localStorage.setItem(DRAFT_KEY, text),
  });
  readonly editor = new Editor(this.draft.load() ?? makeBlank(chooseSheet()));
  private readonly searches = new SearchService(startThread);
  readonly inspector = new Inspector(this.searches, () => this.revision.value++);
  /** The track as it was last offered to the draft. */
  private saved: Track = this.editor.track;
  private timer?: ReturnType<typeof setTimeout>;

  constructor() {
    // Tabs share the draft, so each follows the others, or it would write over their work.
    addEventListener("storage", ({ key }) => {
      const track = key === DRAFT_KEY && this.draft.load();
      if (track) this.saved = track;
      this.change((editor) => track && editor.replace(track));
    });
    addEventListener("beforeunload", (event) => this.draft.trouble && this.editor.canUndo && event.preventDefault());
  }

  /** All edits go through here, to be shown, stored and checked. */
  change(edit: (editor: Editor) => unknown): void {
    const { editor } = this;
    const before = editor.track;
    edit(editor);
    if (editor.track !== before) this.inspectSoon();
    if (editor.track !== this.saved && !editor.gesture) this.save();
    this.revision.value++;
  }

  discardUnreadable(): void {
    this.draft.release();
    this.change(() => this.save());
  }

  inspectSoon(): void {
    clearTimeout(this.timer);
    this.inspector.forget();
    this.timer = setTimeout(() => this.inspector.inspect(this.editor.track), INSPECT_AFTER_MS);
  }

  /** Frees the search's thread, for as long as the editor is out of sight. */
  stopInspecting(): void {
    clearTimeout(this.timer);
    this.inspector.forget();
    this.searches.close();
  }

  private save(): void {
    this.saved = this.editor.track;
    this.draft.save(this.saved);
  }
}
