import type { OnlineRope } from "@arcade/play/rope";
import { formatPosition } from "@arcade/play/rope";
import { TEAMS } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";
import { showState } from "./states.js";
import "./scoreboard.css";

/** The coaches, the score, and how far the match has come. */
export class Scoreboard {
  readonly element: HTMLElement;
  private readonly corners = TEAMS.map((side) => ({ side, name: el("strong"), note: el("small") }));
  private readonly score = el("b", { class: "rope-score" });
  private readonly progress = el("span");
  private readonly referee = el("span");

  constructor() {
    const [one, two] = this.corners.map(({ side, name, note }) =>
      el("p", { class: `rope-corner team-${side}` }, name, note),
    );
    const detail = el("p", { class: "rope-progress" }, this.progress, this.referee);
    this.element = el("div", { class: "rope-board" }, one, this.score, two, detail);
  }

  show(rope: OnlineRope): void {
    for (const { side, name, note } of this.corners) {
      const coach = rope.describeCoach(side);
      setText(name, coach.name);
      setText(note, coach.note ? `Team ${side} · ${coach.note}` : `Team ${side}`);
    }
    const snapshot = rope.events.at(-1)?.snapshot;
    const settings = rope.events[0]?.setup?.settings;
    setText(this.score, (snapshot?.score ?? [0, 0]).join(" : "));
    if (snapshot) showState(this.referee, snapshot.referee, "Referee: ");
    else setText(this.referee, "");
    if (!snapshot?.game || !settings) setText(this.progress, "The match has not begun");
    else {
      const trial = snapshot.trial > 0 ? ` · Trial ${snapshot.trial} of ${settings.trials}` : "";
      const mark = formatPosition(snapshot.position);
      setText(this.progress, `Game ${snapshot.game} of ${settings.games}${trial} · Mark ${mark}`);
    }
  }
}
