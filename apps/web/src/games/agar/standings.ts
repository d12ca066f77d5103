import type { PlayerId, View } from "@arcade/agar-engine";
import { formatSize, listLeaders, teamName } from "@arcade/play/agar";
import { el, setText } from "../../common/dom.js";
import { resize } from "./rows.js";
import { dress } from "./teams.js";
import "./standings.css";

/** A team or a player: an emblem, a name and a size. With `choose` it is a button. */
class Row {
  readonly element = el("li");
  id = 0;
  private readonly rank = el("span", { class: "agar-rank" });
  private readonly emblem = el("span", { class: "agar-emblem" });
  private readonly name = el("span", { class: "agar-name" });
  private readonly size = el("span");
  private team = -1;

  constructor(choose?: (id: PlayerId) => void) {
    const line = el(choose ? "button" : "div", { class: "agar-row" }, this.rank, this.emblem, this.name, this.size);
    if (choose) line.addEventListener("click", () => choose(this.id));
    this.emblem.role = "img";
    this.element.append(line);
  }

  show(entry: { id: number; team: number; name: string; size: number; rank?: number }, own: boolean): void {
    this.id = entry.id;
    if (entry.team !== this.team) {
      this.team = entry.team;
      this.emblem.ariaLabel = `${teamName(entry.team)} team`;
      dress(this.element, entry.team);
    }
    this.element.ariaCurrent = String(own);
    setText(this.rank, String(entry.rank ?? ""));
    setText(this.name, entry.name);
    setText(this.size, formatSize(entry.size));
  }
}

/** The teams' scores, each with a bar as long as its share. Empty in free-for-all. */
export class Scores {
  readonly element = el("ul", { class: "agar-scores" });
  private readonly rows: Row[] = [];

  constructor() {
    this.element.ariaLabel = "Team scores";
  }

  show({ scores, player }: View): void {
    this.element.hidden = scores.length === 0;
    resize(this.element, this.rows, scores.length, () => new Row());
    scores.forEach((size, team) => {
      this.rows[team].show({ id: team, team, name: teamName(team), size }, team === player?.team);
      this.rows[team].element.style.setProperty("--share", (size / Math.max(1, ...scores)).toFixed(3));
    });
  }
}

/** The largest players, and the viewer's own place. */
export class Leaderboard {
  readonly element = el("ol", { class: "agar-leaders" });
  private readonly rows: Row[] = [];

  constructor(private readonly choose?: (id: PlayerId) => void) {
    this.element.ariaLabel = "Leaderboard";
  }

  show(view: View, length: number): void {
    const shown = listLeaders(view, length);
    resize(this.element, this.rows, shown.length, () => new Row(this.choose));
    shown.forEach((leader, row) => {
      this.rows[row].show(leader, leader.id === view.player?.id);
    });
  }
}
