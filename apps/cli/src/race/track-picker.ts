import { UsageError } from "../command/errors.js";
import { drawKeyBar, drawTitleBar } from "../terminal/bars.js";
import { THEME } from "../terminal/color.js";
import { ChoiceList } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";
import { type LoadedTrack, loadTrack, orRefusal, sizeOf, type TrackFile } from "./library.js";
import { drawMinimap } from "./minimap.js";

/** Share of the window's rows that the list may take; the rest shows the track. */
const LIST_SHARE = 0.36;

/** Asks for a track, showing a map of the selected one. Resolves to null when the person backs out. */
export function pickTrack(terminal: Terminal, tracks: readonly TrackFile[], selected = 0): Promise<TrackFile | null> {
  const choices = tracks.map((value) => ({ label: value.name, note: value.about ?? value.path, value }));
  const list = new ChoiceList(choices, selected);
  const previews: (LoadedTrack | UsageError)[] = [];
  return terminal.show<TrackFile | null>(({ finish }) => ({
    draw(canvas) {
      previews[list.index] ??= orRefusal(() => loadTrack(tracks[list.index]));
      const preview = previews[list.index];
      const rows = Math.min(tracks.length, Math.floor(canvas.height * LIST_SHARE));
      const below = { x: 1, y: rows + 3, width: canvas.width - 2, height: canvas.height - rows - 4 };
      drawTitleBar(canvas, "Racetrack: pick a track", preview instanceof UsageError ? "" : sizeOf(preview.track));
      list.draw(canvas, { x: 1, y: 2, width: canvas.width - 2, height: rows });
      if (preview instanceof UsageError) {
        for (const [row, line] of wrap(preview.message, below.width - 4).entries()) {
          canvas.text(below.x + 2, below.y + 1 + row, line, { fg: THEME.bad });
        }
      } else drawMinimap(canvas, below, preview.track);
      drawKeyBar(canvas, [
        ["↑↓", "choose"],
        ["Enter", "race here"],
        ["Esc", "leave"],
      ]);
    },
    key(key) {
      if (key.name === "enter") finish(tracks[list.index]);
      else if (key.name === "escape" || key.name === "q") finish(null);
      else list.key(key);
    },
    mouse(mouse) {
      if (list.mouse(mouse)) finish(tracks[list.index]);
    },
  }));
}
