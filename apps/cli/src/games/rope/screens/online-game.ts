import type { PickRequest, RopeStatus } from "@arcade/protocol";
import { formatLog, type MatchEvent, type Pair, type Team } from "@arcade/rope-sim";
import { UsageError } from "../../../command/errors.js";
import { FreeNames } from "../../../command/output-file.js";
import { Countdown } from "../../../online/countdown.js";
import { CHAT_HINT, type RoomContext, type RoomGame } from "../../../online/room-game.js";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { fit, wrap } from "../../../terminal/text.js";
import type { Key, Mouse } from "../../../terminal/view.js";
import { MatchFeed } from "./feed.js";
import { type Captions, MatchView } from "./match-view.js";
import { TEAM_COLORS } from "./sprites.js";

const LOG_HINT: KeyHint = ["l", "save log"];

/** What is left of a name beside the score at 80 columns, once a clock stands with it. */
const NAME_COLUMNS = 12;

/** A rope room on the screen of local play, to which it gives the captions. */
export class RopeGame implements RoomGame, Captions {
  readonly hints = [CHAT_HINT, LOG_HINT];
  private feed = new MatchFeed();
  private view: MatchView;
  private readonly clock = new Countdown();

  constructor(private readonly room: RoomContext) {
    const { ropeEvents, ropeStatus, pick } = room.state();
    this.view = new MatchView(this.feed, this, room.leave);
    this.take(0, ropeEvents);
    if (ropeStatus) this.update(ropeStatus);
    if (pick) this.ask(pick);
    room.on("rope-events", ({ from, events }) => this.take(from, events));
    room.on("rope-status", (status) => this.update(status));
    room.on("rope-pick", (request) => this.ask(request));
  }

  get lastHints(): readonly KeyHint[] {
    return this.feed.events.length > 0 ? [LOG_HINT] : [];
  }

  get detail(): string {
    const { side } = this;
    return `${side ? `you coach team ${side}` : "watching"} · ${this.room.ping()}`;
  }

  get side(): Team | undefined {
    return this.room.state().side ?? undefined;
  }

  get coaches(): Pair<string> {
    return [this.coach(1), this.coach(2)];
  }

  get note(): string {
    const { seconds } = this.clock;
    return `l saves the log.${seconds === null ? "" : ` Next match in ${seconds} s.`}`;
  }

  frame(elapsedMs: number): void {
    this.clock.frame(elapsedMs);
    this.view.frame(elapsedMs);
  }

  key(key: Key): void {
    if (key.name === "l") this.saveLog();
    else this.view.key(key);
  }

  mouse(mouse: Mouse): void {
    this.view.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    if (this.feed.events.length === 0 || this.room.state().ropeStatus?.phase === "waiting") this.drawWaiting(canvas);
    else this.view.draw(canvas);
  }

  private take(from: number, events: readonly MatchEvent[]): void {
    if (from === 0) {
      this.feed = new MatchFeed();
      this.view = new MatchView(this.feed, this, this.room.leave);
    }
    for (const event of events) this.feed.push(event);
    // The picker takes keys only at the newest event, so it would lose those pressed while one plays.
    if (from === 0 || this.feed.requests.length > 0) this.view.catchUp();
  }

  private update({ secondsLeft }: RopeStatus): void {
    this.clock.set(secondsLeft);
    if (!this.room.state().pick) this.feed.requests.length = 0;
  }

  private ask({ view, secondsLeft }: PickRequest): void {
    const { clock, feed, room } = this;
    clock.set(secondsLeft);
    feed.requests.splice(0, feed.requests.length, {
      view,
      get secondsLeft(): number | undefined {
        return clock.seconds ?? undefined;
      },
      answer(pick) {
        feed.requests.length = 0;
        room.client.pick(pick);
      },
    });
    this.view.catchUp();
  }

  private coach(side: Team): string {
    const status = this.room.state().ropeStatus;
    if (!status) return "";
    const coach = status.coaches[side - 1];
    if (side === this.side) return "you";
    if (coach.name === null) return status.phase === "waiting" ? "free seat" : "computer (seat free)";
    return coach.thinking ? `${fit(coach.name, NAME_COLUMNS)} picks, ${this.clock.seconds ?? 0} s` : coach.name;
  }

  private saveLog(): void {
    const { room, feed } = this;
    if (feed.events.length === 0) {
      room.notice("There is no log before the match begins.");
      return;
    }
    try {
      const path = new FreeNames(`rope-${room.state().room.code}.log`).write(formatLog(feed.events));
      const ended = feed.events.at(-1)?.action === "declareMatchWinner";
      room.notice(`The log${ended ? "" : " so far"} is in ${path}`);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      room.notice(`The log was not saved: ${error.message}`);
    }
  }

  private drawWaiting(canvas: Canvas): void {
    const top = (canvas.height >> 1) - 3;
    const { seconds } = this.clock;
    drawTitleBar(canvas, "Game of the Rope", this.detail);
    canvas.centered(top, "Waiting for the coaches", { bold: true });
    for (const [at, name] of this.coaches.entries()) {
      canvas.text((canvas.width >> 1) - 11, top + 2 + at, `Team ${at + 1}  ${name}`, { fg: TEAM_COLORS[at] });
    }
    const standIn = seconds === null ? "" : `\n\nIn ${seconds} s the computer takes the free seat.`;
    wrap(`Send this link to a friend:\n${this.room.link}${standIn}`, canvas.width).forEach((line, row) => {
      canvas.centered(top + 5 + row, line, { fg: row === 1 ? THEME.accent : THEME.dim });
    });
    drawKeyBar(canvas, [CHAT_HINT, ...this.lastHints, ["q", "leave"]]);
  }
}
