import {
  describeGoal,
  describeRoomStatus,
  listPlacings,
  type NextAction,
  nameNextStep,
  OnlineRace,
  RaceSession,
  ReviewWalk,
  SearchService,
} from "@arcade/play/race";
import { leaveAlone, Race } from "@arcade/racetrack";
import { isRunning } from "@arcade/racetrack/internal";
import { messageOf } from "../../../command/errors.js";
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
import { drawHelpSheet, HELP_HINT } from "../../../terminal/help-sheet.js";
import { textWidth } from "../../../terminal/text.js";
import type { Key, Mouse } from "../../../terminal/view.js";
import { startThread } from "../setup/search-thread.js";
import { type CarNote, carStyle, drawDashboard } from "./dashboard.js";
import { RaceView } from "./race-view.js";
import { ReviewPane } from "./review-pane.js";
import { PICK_HINT, TrackPane } from "./track-pane.js";

/** Columns of the table of places. */
const TABLE = { width: 64, name: 10, score: 41 };

const RULES =
  "Be first over the line, along its arrows. A car keeps its velocity, and a move changes that by one each way at most: " +
  "brake before a bend. Landing cells are + safe, ! doomed, x crash and * finish. If your time runs out a safe move is " +
  "made for you, and after three of those the computer drives until you are back.";

const KEYS: readonly KeyHint[] = [
  ["1-9, arrows", "pick a move, as on a number pad; or click its cell"],
  ["Enter", "play it; say ready; take the wheel back"],
  ["Tab", "show the drivers and their places, or the track"],
  ["v", "review your run, once it is over"],
  ["w a s d", "look round"],
  ...ROOM_KEYS,
  ["q", "leave"],
];

/** A race room on the drawing of the local race. */
export class OnlineGame implements RoomGame {
  readonly lastHints = [];
  showsHelp = false;
  private readonly online: OnlineRace;
  private readonly pane: TrackPane;
  /** Whether the person has asked for the opposite of the usual: the table shows once a race is over. */
  private flipsTable = false;
  private readonly searches = new SearchService(startThread);
  private reviewPane: ReviewPane | null = null;
  /** A second try from a loss in the review, which only this person sees. */
  private practice: RaceView | null = null;

  constructor(private readonly context: RoomContext) {
    this.online = new OnlineRace(context.room);
    this.pane = new TrackPane(this.online);
    context.room.onClose(() => {
      this.endPractice();
      this.searches.close();
    });
    context.room.on("race-status", ({ due, phase }) => {
      const isCalled = due !== null && due.car === this.online.car;
      if (isCalled) context.showGame();
      if (isCalled || phase === "over") this.flipsTable = false;
    });
  }

  frame(elapsedMs: number): void {
    this.online.advance(elapsedMs);
    this.practice?.frame(elapsedMs);
    if (this.canReview) return;
    this.reviewPane = null;
    this.endPractice();
  }

  key(key: Key): void {
    const { name } = key;
    if (this.practice) this.practice.key(key);
    else if (!this.reviewPane) this.playKey(name);
    else if (name === "enter" && this.reviewPane.walk.loss) this.tryAgain(this.reviewPane.walk);
    else if (["enter", "escape", "q", "v"].includes(name)) this.reviewPane = null;
    else this.reviewPane.step(name);
  }

  private playKey(name: string): void {
    if (this.pane.look(name)) return;
    if (this.showsHelp || name === "?") this.showsHelp = !this.showsHelp;
    else if (name === "q" || name === "escape") this.context.leave();
    else if (name === "v" && this.canReview) this.openReview().catch((error) => this.context.notice(messageOf(error)));
    else if (name === "tab") this.flipsTable = !this.flipsTable;
    else if (name === "enter" || name === "space") this.online.proceed();
    else this.pane.select(name);
  }

  mouse(mouse: Mouse): void {
    if (this.practice) this.practice.mouse(mouse);
    else if (!this.reviewPane && !this.showsTable && !this.showsHelp) this.pane.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { online } = this;
    if (this.practice) {
      this.practice.draw(canvas);
      return;
    }
    if (this.reviewPane) {
      const retry: KeyHint[] = this.reviewPane.walk.loss ? [["Enter", "try again from here"]] : [];
      this.reviewPane.draw(canvas);
      drawKeyBar(canvas, [...this.reviewPane.hints, ...retry, CHAT_HINT, ["Esc", "back"]]);
      return;
    }
    const { race, phase, loaded, driving } = online;
    const title = `Racetrack: race ${online.number || 1}`;
    const detail = `round ${race.round} · ${this.context.room.ping}`;
    const withGoal = `${describeGoal(race)} · ${phase === "racing" ? `round ${race.round}` : this.context.room.ping}`;
    const showsGoal = (driving || phase === "waiting") && textWidth(title + withGoal) + 4 <= canvas.width;
    if (loaded) {
      this.pane.draw(canvas);
      drawDashboard(canvas, online, describeRoomStatus(online), this.listCarNotes());
      if (this.showsTable) this.drawTable(canvas);
    }
    drawTitleBar(canvas, title, loaded && showsGoal ? withGoal : detail);
    if (this.showsHelp) drawHelpSheet(canvas, "Racetrack", RULES, KEYS);
    else drawKeyBar(canvas, this.listKeys());
  }

  private get canReview(): boolean {
    const { ownCar, phase } = this.online;
    return ownCar !== undefined && ownCar.history.length > 0 && (phase === "over" || !isRunning(ownCar));
  }

  private async openReview(): Promise<void> {
    const { race, ownCar: car } = this.online;
    if (!car) return;
    const drivers = new Map(race.cars.map(({ id }) => [id, { name: "user" } as const]));
    const review = await new RaceSession("", race, drivers, this.searches).review(car);
    const driven = { from: review.stops[0], stops: car.history };
    if (race === this.online.race)
      this.reviewPane = new ReviewPane(race, new ReviewWalk(race.track, review, car.id, driven));
  }

  private tryAgain(walk: ReviewWalk): void {
    const { loss, car } = walk;
    const { race, ownCar } = this.online;
    if (!loss || !ownCar) return;
    const alone = new Race(leaveAlone(race.track, car));
    for (const { move } of ownCar.history.slice(0, loss.move - 1)) alone.play(move);
    const session = new RaceSession("practice", alone, new Map([[car, { name: "user" }]]), this.searches);
    const finish = (next: NextAction): void => (next === "again" ? this.tryAgain(walk) : this.endPractice());
    this.endPractice();
    this.practice = new RaceView(session, { finish }, { inRoom: true });
    if (!loss.blocked) this.practice.controller.selected = loss.better;
  }

  private endPractice(): void {
    this.practice?.close();
    this.practice = null;
  }

  private get showsTable(): boolean {
    return (this.online.phase === "over") !== this.flipsTable;
  }

  private listCarNotes(): CarNote[] {
    return listPlacings(this.online)
      .sort((one, other) => one.index - other.index)
      .map(({ index, car, name, place }) => ({
        brief: place || (index === this.online.car ? "you" : this.online.drivers[index].name),
        full: `${car.crashed ? "crashed" : place} ${name}`.trim(),
      }));
  }

  private drawTable(canvas: Canvas): void {
    const placings = listPlacings(this.online);
    const box = canvas.middle(TABLE.width, placings.length + 2);
    canvas.box(box, this.online.phase === "over" ? "Result" : "Drivers");
    for (const [row, { index, car, name, place, score }] of placings.entries()) {
      const y = box.y + 1 + row;
      canvas.text(box.x + 2, y, place, { fg: THEME.accent, bold: true });
      canvas.text(box.x + 6, y, ` ${car.id} `, carStyle(car, index));
      canvas.text(box.x + TABLE.name, y, name, { bold: index === this.online.car }, TABLE.score - TABLE.name - 1);
      canvas.text(box.x + TABLE.score, y, score, {}, box.width - TABLE.score - 1);
    }
  }

  private listKeys(): KeyHint[] {
    const { online } = this;
    const step = nameNextStep(online);
    const keys: KeyHint[] = online.driving ? [PICK_HINT] : [];
    if (step) keys.push(["Enter", step]);
    if (this.canReview) keys.push(["v", "review"]);
    keys.push(...listSeatHints(this.context.room), ["Tab", this.showsTable ? "track" : "drivers"], CHAT_HINT);
    if (!online.driving) keys.push(INVITE_HINT);
    return [...keys, ...this.pane.hints, HELP_HINT, ["q", "leave"]];
  }
}
