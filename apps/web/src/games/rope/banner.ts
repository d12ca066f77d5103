import type { JoinedRoom } from "@arcade/play/common";
import { describeVerdict, type OnlineRope } from "@arcade/play/rope";
import { describeGame } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";
import "./banner.css";

/** The card that stands below the scene between matches: who is awaited, or who won. */
export class Banner {
  private readonly title = el("h2");
  private readonly lines = el("div", { class: "rope-lines" });
  private readonly link = el("p", { class: "rope-link" });
  private readonly clock = el("p", { class: "rope-state", role: "timer" });
  readonly element = el("div", { class: "rope-banner" }, this.title, this.lines, this.link, this.clock);

  show({ state, link }: JoinedRoom, rope: OnlineRope): void {
    const snapshot = rope.events.at(-1)?.snapshot;
    this.element.hidden = snapshot !== undefined && state.ropeStatus?.phase !== "over";
    if (this.element.hidden) return;
    setText(this.title, snapshot ? describeVerdict(snapshot, state.side) : rope.waitingTitle);
    this.list(snapshot?.games.map((game, index) => describeGame(game, index + 1)) ?? ["Send this link to a friend:"]);
    setText(this.link, snapshot ? "" : link);
    setText(this.clock, rope.nextMatchNote);
  }

  /** A paragraph for each, so that each wraps evenly on a narrow screen. */
  private list(sentences: readonly string[]): void {
    if (this.lines.textContent === sentences.join("")) return;
    this.lines.replaceChildren(...sentences.map((sentence) => el("p", {}, sentence)));
  }
}
