import { TrioPicker } from "@arcade/play/rope";
import type { CoachView, MatchEvent, Settings } from "@arcade/rope-sim";
import { parseSettings } from "@arcade/rope-sim/internal";
import type { Host, RoleName } from "@arcade/rope-sim/node";

/** All that the screen knows of a match. Whatever runs the match, here or elsewhere, fills it. */
export class MatchFeed {
  readonly events: MatchEvent[] = [];
  /** The picks that are asked of the person at the keyboard, oldest first. */
  pickers: TrioPicker[] = [];
  /** The thread or process in which each part runs, where it has one of its own. */
  readonly hosts = new Map<RoleName, Host>();
  settings: Settings = parseSettings();

  /** Takes the next event, in order. */
  push(event: MatchEvent): void {
    this.events.push(event);
    if (event.setup) this.settings = event.setup.settings;
  }

  /** Asks the person for a pick, once the screen has shown all that led up to it. */
  ask(view: CoachView): Promise<readonly number[]> {
    return new Promise((resolve) => {
      this.pickers = [...this.pickers.filter(({ sent }) => !sent), new TrioPicker(view, resolve)];
    });
  }
}
