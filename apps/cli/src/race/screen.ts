import { drawTitleBar } from "../terminal/bars.js";
import { choose, notify } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import { type LoadedTrack, sizeOf, type TrackFile } from "./library.js";
import { drawMinimap } from "./minimap.js";
import { RaceView } from "./race-view.js";
import type { Frontend, Heat, Sequel } from "./session.js";
import type { Question } from "./setup.js";
import { pickTrack } from "./track-picker.js";

/** The game on the full screen. */
export class ScreenFrontend implements Frontend {
  private lastTrack = 0;

  constructor(private readonly terminal: Terminal) {}

  async pickTrack(tracks: readonly TrackFile[]): Promise<TrackFile | null> {
    const picked = await pickTrack(this.terminal, tracks, Math.min(this.lastTrack, tracks.length - 1));
    if (picked) this.lastTrack = tracks.indexOf(picked);
    return picked;
  }

  choose<Value>({ title, choices, about, suggested }: Question<Value>): Promise<Value | null> {
    return this.overTrack(about, () => choose(this.terminal, title, choices, suggested));
  }

  warn(message: string): Promise<void> {
    return notify(this.terminal, "That did not work", message);
  }

  drive(heat: Heat): Promise<Sequel> {
    return this.terminal.show<Sequel>(({ finish }) => new RaceView(heat, finish));
  }

  /** Shows a map of the track for as long as a dialog is open. */
  private overTrack<Value>({ name, track }: LoadedTrack, open: () => Promise<Value>): Promise<Value> {
    return this.terminal.show<Value>(({ finish, fail }) => {
      // The dialog goes on top, so it opens once this view is in place.
      Promise.resolve().then(open).then(finish, fail);
      return {
        draw(canvas) {
          drawTitleBar(canvas, `Racetrack: ${name}`, sizeOf(track));
          drawMinimap(canvas, { x: 0, y: 1, width: canvas.width, height: canvas.height - 2 }, track);
        },
      };
    });
  }
}
