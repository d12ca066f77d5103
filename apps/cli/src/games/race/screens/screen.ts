import { type Choice, notify } from "../../../terminal/dialogs.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { loadTrack, orRefusal, type TrackFile } from "../setup/track-catalog.js";
import { pick } from "./picker.js";
import { RaceView } from "./race-view.js";
import type { Frontend, Heat, Sequel } from "../setup/session.js";
import type { Question } from "../setup/setup.js";
import { withStandIns } from "./stand-in.js";

/** The game on the full screen. */
export class ScreenFrontend implements Frontend {
  private lastPath?: string;

  constructor(private readonly terminal: Terminal) {}

  async pickTrack(choices: readonly Choice<TrackFile>[]): Promise<TrackFile | null> {
    const last = choices.findIndex(({ value }) => value.path === this.lastPath);
    const picked = await pick(this.terminal, {
      title: "Racetrack: which track?",
      choices,
      selected: Math.max(0, last),
      trackOf: (file) => orRefusal(() => loadTrack(file)),
    });
    this.lastPath = picked?.path;
    return picked;
  }

  choose<Value>({ title, choices, about, car, suggested }: Question<Value>): Promise<Value | null> {
    return pick(this.terminal, {
      title: withStandIns(title, about.track),
      choices,
      selected: suggested,
      trackOf: () => about,
      car,
    });
  }

  warn(message: string): Promise<void> {
    return notify(this.terminal, "That did not work", message);
  }

  drive(heat: Heat): Promise<Sequel> {
    return this.terminal.show<Sequel>((stage) => new RaceView(heat, stage));
  }
}
