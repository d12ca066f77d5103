import { describeSize } from "@arcade/play/race";
import { UsageError } from "../../../command/errors.js";
import { drawTitleBar } from "../../../terminal/bars.js";
import { THEME } from "../../../terminal/color.js";
import { ChoiceList, chooseFrom } from "../../../terminal/dialogs.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { textWidth, wrap } from "../../../terminal/text.js";
import type { Question } from "../setup/questions.js";
import type { LoadedTrack } from "../setup/track-catalog.js";
import { replaceEmoji } from "./car-letters.js";
import { drawMinimap } from "./minimap.js";

/** Share of the window's rows that the list may take; the rest shows the track. */
const LIST_SHARE = 0.36;

/** Columns of a list's row that are neither label nor note. */
const ROW_PADDING = 8;

/** Asks for one of some choices, above a map of the track. Resolves to null when the person backs out. */
export function pick<Value>(terminal: Terminal, question: Question<Value>): Promise<Value | null> {
  const { title, choices, suggested, advice, car } = question;
  const list = new ChoiceList(choices, suggested);
  const labelWidth = Math.max(...choices.map(({ label }) => textWidth(label)));
  const previews: (LoadedTrack | UsageError)[] = [];
  return chooseFrom(terminal, list, {
    draw(canvas) {
      const { value, note = "" } = choices[list.index];
      previews[list.index] ??= question.preview(value);
      const preview = previews[list.index];
      const rows = Math.min(choices.length, Math.floor(canvas.height * LIST_SHARE));
      const below = { x: 1, y: rows + 4, width: canvas.width - 2, height: canvas.height - rows - 5 };
      const shown = preview instanceof UsageError ? null : preview;
      const heading = car && shown ? replaceEmoji(title, shown.track) : `Racetrack: ${title.toLowerCase()}`;
      drawTitleBar(canvas, heading, shown ? `${shown.name}: ${describeSize(shown.track)}` : "");
      list.draw(canvas, { x: 1, y: 2, width: canvas.width - 2, height: rows });
      if (labelWidth + textWidth(note) + ROW_PADDING > canvas.width) canvas.centered(rows + 3, note);
      else if (advice) canvas.centered(rows + 3, advice, { fg: THEME.good });
      if (preview instanceof UsageError) {
        for (const [row, line] of wrap(preview.message, below.width - 4).entries()) {
          canvas.text(below.x + 2, below.y + 1 + row, line, { fg: THEME.bad });
        }
      } else drawMinimap(canvas, below, preview.track, car);
    },
  });
}
