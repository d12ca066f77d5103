import { type RoomState, roomLink } from "@arcade/protocol";
import type { Snapshot, Team } from "@arcade/rope-sim";
import { describeGame } from "@arcade/rope-sim/internal";
import { el, setText } from "../../common/dom.js";
import "./banner.css";

function verdict({ winner }: Snapshot, side: Team | undefined): string {
  if (winner === null) return "A draw";
  if (!side) return `Team ${winner} wins`;
  return winner === side ? "You win!" : "You lose";
}

/** The card that stands below the scene between matches: who is awaited, or who won. */
export class Banner {
  private readonly title = el("h2");
  private readonly lines = el("div", { class: "rope-lines" });
  private readonly link = el("p", { class: "rope-link" });
  private readonly clock = el("p", { class: "rope-state", role: "timer" });
  readonly element = el("div", { class: "rope-banner" }, this.title, this.lines, this.link, this.clock);

  show({ ropeStatus, ropeEvents, room, side }: RoomState, server: string, seconds: number | null): void {
    const snapshot = ropeEvents.at(-1)?.snapshot;
    this.element.hidden = snapshot !== undefined && ropeStatus?.phase !== "over";
    if (this.element.hidden) return;
    if (snapshot) {
      setText(this.title, verdict(snapshot, side));
      this.list(snapshot.games.map((game, index) => describeGame(game, index + 1)));
      setText(this.link, "");
      setText(this.clock, seconds === null ? "" : `Next match in ${seconds} s`);
    } else {
      setText(this.title, side ? "Waiting for a second coach" : "Waiting for the coaches");
      this.list(["Send this link to a friend:"]);
      setText(this.link, roomLink(server, room.code));
      setText(this.clock, seconds === null ? "" : `In ${seconds} s the computer takes the free seat.`);
    }
  }

  /** A paragraph for each, so that each wraps evenly on a narrow screen. */
  private list(sentences: readonly string[]): void {
    if (this.lines.textContent === sentences.join("")) return;
    this.lines.replaceChildren(...sentences.map((sentence) => el("p", {}, sentence)));
  }
}
