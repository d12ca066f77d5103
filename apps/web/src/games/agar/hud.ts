import type { PlayerId, Screen, View } from "@arcade/agar-engine";
import { describeRespawn, describeStanding, describeWinner, formatClock, HURRY_SECONDS } from "@arcade/play/agar";
import { el, setText } from "../../common/dom.js";
import { Leaderboard, Scores } from "./standings.js";
import { dress } from "./teams.js";
import "./hud.css";

/** A screen whose shorter side is below this many pixels gets a short leaderboard. */
const ROOMY_PIXELS = 520;

/** The height of a row that a finger presses, and what the minimap and a watcher's buttons take below the rows. */
const [FINGER_PIXELS, FOOT_PIXELS] = [44, 176];
const TOUCH = matchMedia("(pointer: coarse)");

/** All the words over the board: clock, scores, leaders, the wait to come back, and the result. */
export class Hud {
  readonly element: HTMLElement;
  private readonly clock = el("div", { class: "agar-clock" });
  private readonly standing = el("p", { class: "agar-standing" });
  private readonly scores = new Scores();
  private readonly leaders: Leaderboard;
  private readonly eaten = el("h2");
  private readonly comeback = el("p");
  private readonly respawn = el("div", { class: "agar-card agar-respawn" }, this.eaten, this.comeback);
  private readonly crest = el("span", { class: "agar-emblem agar-crest" });
  private readonly verdict = el("h2");
  private readonly finalScores = new Scores();
  private readonly finalLeaders = new Leaderboard();
  private readonly nextRound = el("p");
  private readonly result = el(
    "div",
    { class: "agar-card agar-result" },
    this.crest,
    this.verdict,
    this.finalScores.element,
    this.finalLeaders.element,
    this.nextRound,
  );
  /** Says the big moments to a screen reader, without the numbers that tick. */
  private readonly news = el("p", { class: "sr-only" });
  private readonly live: HTMLElement;

  /** `follow` is given for a watcher, who may choose among the leaders. */
  constructor(private readonly follow?: (id: PlayerId) => void) {
    this.leaders = new Leaderboard(follow);
    this.clock.role = "timer";
    this.news.role = "status";
    const top = el("div", { class: "agar-top" }, this.clock, this.scores.element);
    this.live = el("div", { class: "agar-live" }, top, this.standing, this.leaders.element);
    this.element = el("div", { class: "agar-hud" }, this.live, this.respawn, this.result, this.news);
    for (const element of [this.live, this.respawn, this.result]) element.hidden = true;
  }

  show(view: View, screen: Screen, nextRoundNote: string): void {
    const { result } = view;
    const respawn = describeRespawn(view);
    this.live.hidden = result !== null;
    this.result.hidden = result === null;
    this.respawn.hidden = respawn === null;
    if (result) {
      setText(this.verdict, describeWinner(view, result));
      setText(this.news, `Time is up. ${describeWinner(view, result)}`);
      setText(this.nextRound, nextRoundNote);
      this.crest.hidden = result.winner === null;
      if (result.winner !== null) dress(this.crest, result.winner);
      this.finalScores.show(view);
      this.finalLeaders.show(view, screen.height >= ROOMY_PIXELS ? 5 : 3);
      return;
    }
    setText(this.clock, formatClock(view));
    this.clock.classList.toggle("agar-hurry", view.secondsLeft <= HURRY_SECONDS);
    this.scores.show(view);
    this.leaders.show(view, this.leaderRows(screen));
    setText(this.standing, describeStanding(view).join("\n"));
    const [eaten, comeback] = respawn ?? ["", ""];
    setText(this.news, eaten);
    setText(this.eaten, eaten);
    setText(this.comeback, comeback);
  }

  private leaderRows({ width, height }: Screen): number {
    const rows = Math.min(width, height) >= ROOMY_PIXELS ? 10 : 4;
    if (!this.follow || !TOUCH.matches) return rows;
    return Math.max(1, Math.min(rows, Math.floor((height - FOOT_PIXELS) / FINGER_PIXELS)));
  }
}
