import type { JoinedRoom } from "@arcade/play/common";
import { OnlineRope, TEAM_COLORS } from "@arcade/play/rope";
import { Refusal } from "@arcade/protocol";
import { nameLog } from "@arcade/protocol/internal";
import { formatLog, type MatchEvent, type Pair, type Team } from "@arcade/rope-sim";
import { UsageError } from "../../../command/errors.js";
import { FreeNames } from "../../../command/output-file.js";
import {
  CHAT_HINT,
  INVITE_HINT,
  listSeatHints,
  ROOM_KEYS,
  type RoomContext,
  type RoomGame,
} from "../../../online/room-game.js";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { HELP_HINT } from "../../../terminal/help-sheet.js";
import { fit, wrap } from "../../../terminal/text.js";
import type { Key, Mouse } from "../../../terminal/view.js";
import { MatchFeed } from "./feed.js";
import { type Captions, RopeScreen } from "./match-screen.js";

const LOG_HINT: KeyHint = ["l", "save log"];
const LOG_KEY: KeyHint = ["l", "save the logs of the room's last matches, and of this one"];

/** The room for a coach beside the score, at 80 columns. */
const COACH_COLUMNS = 24;

/** A rope room on the screen of local play, to which it gives the captions. */
export class OnlineGame implements RoomGame, Captions {
  readonly helpKeys = [...ROOM_KEYS, LOG_KEY];
  /** Where each finished match's log has been saved, by its number. */
  private readonly saved = new Map<number, string>();
  private feed = new MatchFeed();
  private view: RopeScreen;
  private readonly room: JoinedRoom;
  private readonly rope: OnlineRope;

  constructor(private readonly context: RoomContext) {
    const { room, leave } = context;
    this.room = room;
    this.rope = new OnlineRope(room, context.keeper);
    this.view = new RopeScreen(this.feed, this, leave);
    this.take(0, room.state.ropeEvents);
    room.on("rope-events", ({ from, events }) => this.take(from, events));
    room.on("rope-status", () => this.showPicker());
    room.on("rope-pick", () => {
      context.showGame();
      this.showPicker();
    });
  }

  get hints(): readonly KeyHint[] {
    return [...listSeatHints(this.room), CHAT_HINT, LOG_HINT];
  }

  get showsHelp(): boolean {
    return this.view.showsHelp;
  }

  get sentTrio(): readonly number[] | null {
    return this.rope.sentTrio;
  }

  get sequel(): Captions["sequel"] {
    const { rope } = this;
    if (!this.side || this.room.state.ropeStatus?.phase !== "over") return undefined;
    return { label: rope.ready ? "not ready yet" : "next match", choose: () => rope.setReady(!rope.ready) };
  }

  get lastHints(): readonly KeyHint[] {
    return this.feed.events.length > 0 || this.rope.logs.length > 0 ? [LOG_HINT] : [];
  }

  get detail(): string {
    const { side } = this;
    return `${side ? `you coach team ${side}` : "watching"} · ${this.room.ping}`;
  }

  get side(): Team | undefined {
    return this.room.state.side;
  }

  get coaches(): Pair<string> {
    return [this.coach(1), this.coach(2)];
  }

  get note(): string {
    return `l saves the log. ${this.rope.nextMatchNote}`;
  }

  frame(elapsedMs: number): void {
    this.view.frame(elapsedMs);
  }

  key(key: Key): void {
    if (key.name === "l" && !this.showsHelp) void this.saveLogs();
    else this.view.key(key);
  }

  mouse(mouse: Mouse): void {
    this.view.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    if (this.rope.events.length === 0) this.drawWaiting(canvas);
    else this.view.draw(canvas);
  }

  private take(from: number, events: readonly MatchEvent[]): void {
    if (from === 0) {
      this.feed = new MatchFeed();
      this.view = new RopeScreen(this.feed, this, this.context.leave);
    }
    for (const event of events) this.feed.push(event);
    if (from === 0) this.view.catchUp();
    this.showPicker();
  }

  private showPicker(): void {
    const { picker } = this.rope;
    this.feed.pickers = picker ? [picker] : [];
    // The picker takes keys only at the newest event, so it would lose those pressed while one plays.
    if (picker) this.view.catchUp();
  }

  private coach(side: Team): string {
    const { name, note } = this.rope.describeCoach(side);
    return note ? `${fit(name, Math.max(1, COACH_COLUMNS - note.length - 3))} · ${note}` : name;
  }

  /** Saves each finished match once, under its own name, and the match in play as far as it has come. */
  private async saveLogs(): Promise<void> {
    const { context, rope, saved } = this;
    const { events } = rope;
    const inPlay = events.length > 0 && events.at(-1)?.action !== "declareMatchWinner";
    if (!inPlay && rope.logs.length === 0) context.notice("There is no log before the match begins.");
    try {
      for (const { number, name } of rope.logs) {
        const text = saved.has(number) ? "" : await rope.loadLog(number);
        // The key may have been pressed again meanwhile.
        if (!saved.has(number)) saved.set(number, new FreeNames(name).write(text));
        context.notice(`The log of match ${number} is in ${saved.get(number)}`);
      }
      if (!inPlay) return;
      const name = nameLog(this.room.state.room, (rope.logs.at(-1)?.number ?? 0) + 1).replace(".log", "-so-far.log");
      context.notice(`The log so far is in ${new FreeNames(name).write(formatLog(events))}`);
    } catch (error) {
      if (!(error instanceof UsageError || error instanceof Refusal)) throw error;
      context.notice(`The log was not saved: ${error.message}`);
    }
  }

  private drawWaiting(canvas: Canvas): void {
    const top = (canvas.height >> 1) - 3;
    drawTitleBar(canvas, "Game of the Rope", this.detail);
    canvas.centered(top, this.rope.waitingTitle, { bold: true });
    for (const [at, name] of this.coaches.entries()) {
      canvas.text((canvas.width >> 1) - 11, top + 2 + at, `Team ${at + 1}  ${name}`, { fg: TEAM_COLORS[at] });
    }
    wrap(
      `Send this link to a friend, or press i for its QR code:\n${this.room.link}\n\n${this.rope.nextMatchNote}`,
      canvas.width,
    ).forEach((line, row) => {
      canvas.centered(top + 5 + row, line, { fg: row === 1 ? THEME.accent : THEME.dim });
    });
    drawKeyBar(canvas, [
      ...listSeatHints(this.room),
      INVITE_HINT,
      CHAT_HINT,
      ...this.lastHints,
      HELP_HINT,
      ["q", "leave"],
    ]);
    this.view.drawHelp(canvas);
  }
}
