import { UsageError } from "../../../command/errors.js";
import { drawTitleBar } from "../../../terminal/bars.js";
import { THEME } from "../../../terminal/color.js";
import { type Choice, ChoiceList, chooseFrom } from "../../../terminal/dialogs.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { textWidth, wrap } from "../../../terminal/text.js";
import { type LoadedTrack, sizeOf } from "../setup/track-catalog.js";
import { drawMinimap } from "./minimap.js";

/** Share of the window's rows that the list may take; the rest shows the track. */
const LIST_SHARE = 0.36;

/** Columns of a list's row that are neither label nor note. */
const ROW_PADDING = 8;

export interface Picker<Value> {
  title: string;
  choices: readonly Choice<Value>[];
  selected?: number;
  /** The track to show while a choice is selected, or why there is none. */
  trackOf(value: Value): LoadedTrack | UsageError;
  /** The car to point out on it. */
  car?: string;
}

/** Asks for one of some choices, above a map of the track. Resolves to null when the person backs out. */
export function pick<Value>(terminal: Terminal, picker: Picker<Value>): Promise<Value | null> {
  const { title, choices } = picker;
  const list = new ChoiceList(choices, picker.selected);
  const labelWidth = Math.max(...choices.map(({ label }) => textWidth(label)));
  const previews: (LoadedTrack | UsageError)[] = [];
  return chooseFrom(terminal, list, {
    draw(canvas) {
      const { value, note = "" } = choices[list.index];
      previews[list.index] ??= picker.trackOf(value);
      const preview = previews[list.index];
      const rows = Math.min(choices.length, Math.floor(canvas.height * LIST_SHARE));
      const below = { x: 1, y: rows + 4, width: canvas.width - 2, height: canvas.height - rows - 5 };
      drawTitleBar(canvas, title, preview instanceof UsageError ? "" : `${preview.name}: ${sizeOf(preview.track)}`);
      list.draw(canvas, { x: 1, y: 2, width: canvas.width - 2, height: rows });
      if (labelWidth + textWidth(note) + ROW_PADDING > canvas.width) canvas.centered(rows + 3, note);
      if (preview instanceof UsageError) {
        for (const [row, line] of wrap(preview.message, below.width - 4).entries()) {
          canvas.text(below.x + 2, below.y + 1 + row, line, { fg: THEME.bad });
        }
      } else drawMinimap(canvas, below, preview.track, picker.car);
    },
  });
}
