import { TEAMS } from "@arcade/rope-sim/internal";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import type { Area, Canvas, Style } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { drawHelpSheet, HELP_HINT } from "../../../terminal/help-sheet.js";
import { wrap } from "../../../terminal/text.js";
import type { Key, View } from "../../../terminal/view.js";
import { MatchFeed } from "../screens/feed.js";
import { Motion } from "../screens/motion.js";
import { drawReferee, drawTeam, PANEL_ROWS, TEAM_COLUMNS } from "../screens/panels.js";
import { drawScene, SCENE } from "../screens/scene.js";
import { ReplayCursor } from "./replay-cursor.js";
import type { Step, Story } from "./story.js";

const ABOUT =
  "The log is played line by line, and stops wherever the checker finds something. The panels use our names for the states; the caption uses the log's.";
const LEAVE_HINT: KeyHint = ["q", "leave"];
const KEYS: readonly KeyHint[] = [
  ["Space, Enter", "play on to the next finding, or pause"],
  ["← →", "step one line back or on"],
  ["n, p", "jump to the next or the previous finding"],
  ["b", "jump to the next breach, past warnings"],
  ["a number, Enter", "jump to that line"],
  ["Home, End", "jump to the start or the end"],
  ["+ -", "play faster or slower"],
  LEAVE_HINT,
];
const CAPTION_ROWS = { least: 2, most: 6 };
/** One row can have ten wrong strengths. */
const SHOWN_REMARKS = 2;
const LINE_DIGITS = 7;

type StyledLine = readonly [text: string, style: Style];

const hasRemark = ({ remarks }: Step): boolean => remarks.length > 0;
const hasBreach = ({ remarks }: Step): boolean => remarks.some(({ severity }) => severity === "breach");

/** Anybody's log on the Rope's field, with the checker's findings as captions. */
export class ReplayScreen implements View {
  private readonly cursor: ReplayCursor;
  private readonly motion = new Motion();
  private readonly feed = new MatchFeed();
  private readonly stops: readonly Step[];
  private showsHelp = false;
  private typedLine = "";

  constructor(
    private readonly story: Story,
    private readonly leave: () => void,
  ) {
    this.cursor = new ReplayCursor(story.steps);
    this.feed.settings = story.settings;
    this.stops = story.steps.filter(hasRemark);
  }

  frame(elapsedMs: number): void {
    const { cursor } = this;
    if (this.showsHelp) return;
    cursor.advance(elapsedMs);
    this.motion.advance(cursor.step, elapsedMs * (cursor.paused ? 1 : cursor.speed), cursor.paused);
  }

  key({ name }: Key): void {
    const { cursor, typedLine } = this;
    this.typedLine = "";
    if (this.showsHelp || name === "?") this.showsHelp = !this.showsHelp;
    else if (/^\d$/.test(name)) this.typedLine = (typedLine + name).slice(0, LINE_DIGITS);
    else if (name === "backspace") this.typedLine = typedLine.slice(0, -1);
    else if (name === "enter" && typedLine) cursor.seekLine(Number(typedLine));
    else if (name === "q" || (name === "escape" && !typedLine)) this.leave();
    else if (name === "space" || name === "enter") cursor.togglePause();
    else if (name === "right" || name === "left") cursor.seek(cursor.index + (name === "right" ? 1 : -1));
    else if (name === "n" || name === "p") cursor.find(name === "n" ? 1 : -1, hasRemark);
    else if (name === "b") cursor.find(1, hasBreach);
    else if (name === "home" || name === "end") cursor.seek(name === "home" ? 0 : Number.POSITIVE_INFINITY);
    else if (name === "+" || name === "=" || name === "up") cursor.changeSpeed(1);
    else if (name === "-" || name === "down") cursor.changeSpeed(-1);
  }

  draw(canvas: Canvas): void {
    const { width, height } = canvas;
    const { step } = this.cursor;
    const free = Math.max(0, height - 2 - PANEL_ROWS);
    const caption = this.writeCaption(
      width - 2,
      Math.max(CAPTION_ROWS.least, Math.min(CAPTION_ROWS.most, free - SCENE.rows)),
    ).slice(0, free);
    const scene = { x: 0, y: 1, width, height: free - caption.length };
    const scale = Math.max(1, Math.min(Math.floor(width / SCENE.columns), Math.floor(scene.height / SCENE.rows)));
    if (scene.height > 1)
      drawScene(canvas, scene, scale, { event: step, motion: this.motion, knockOut: this.story.settings.knockOut });
    this.drawPanels(canvas, { x: 0, y: scene.y + scene.height, width, height: PANEL_ROWS });
    for (const [row, [text, style]] of caption.entries())
      canvas.text(1, height - 1 - caption.length + row, text, style);
    drawTitleBar(canvas, this.describePlace(), this.story.name);
    drawKeyBar(canvas, this.hints());
    if (this.showsHelp) drawHelpSheet(canvas, "Replay of a log", ABOUT, KEYS);
  }

  private describePlace(): string {
    const { step, paused, speed } = this.cursor;
    const stop = this.stops.indexOf(step) + 1;
    const pace = paused ? "PAUSED" : `speed ×${speed}`;
    return `Line ${step.line} of ${this.story.steps.at(-1)?.line} · ${stop > 0 ? `stop ${stop} of ${this.stops.length}` : pace}`;
  }

  private drawPanels(canvas: Canvas, area: Area): void {
    const { snapshot, mirrored } = this.cursor.step;
    const width = Math.min(area.width >> 1, Math.max(TEAM_COLUMNS, Math.floor(area.width * 0.36)));
    const middle = { ...area, x: width, width: area.width - 2 * width };
    if (middle.width > 4) drawReferee(canvas, middle, snapshot, this.feed);
    if (mirrored)
      canvas.centered(area.y + 4, `${-snapshot.position} in the log`, { fg: THEME.dim }, middle.x, middle.width);
    for (const team of TEAMS) {
      drawTeam(canvas, { ...area, x: team === 1 ? 0 : area.width - width, width }, team, snapshot, this.feed, null);
    }
  }

  /** So many rows, or more where the findings need them: the field then gives way. */
  private writeCaption(columns: number, rows: number): StyledLine[] {
    const { step, atEnd } = this.cursor;
    const styled = (text: string, style: Style = {}): StyledLine[] => wrap(text, columns).map((line) => [line, style]);
    const findings = step.remarks.slice(0, SHOWN_REMARKS).flatMap(({ severity, message }) =>
      styled(`${severity.toUpperCase()}: ${message}`, {
        fg: severity === "breach" ? THEME.bad : THEME.accent,
        bold: true,
      }),
    );
    const more = step.remarks.length - SHOWN_REMARKS;
    if (more > 0) findings.push(...styled(`And ${more} more on this line.`));
    const ending = atEnd ? styled(`The end. ${this.story.verdict}`, { bold: true }) : [];
    const quote = step.isRow && rows > CAPTION_ROWS.least ? styled(step.text, { fg: THEME.dim }) : [];
    const lines = [...findings, ...ending, ...styled(step.caption), ...quote];
    const needed = findings.length + ending.length + (step.isRow ? 0 : 1);
    return Array.from({ length: Math.max(rows, needed) }, (_, row) => lines[row] ?? ["", {}]);
  }

  private hints(): KeyHint[] {
    if (this.typedLine)
      return [
        ["Enter", `jump to line ${this.typedLine}`],
        ["Esc", "cancel"],
      ];
    const { paused, atEnd } = this.cursor;
    const onward: KeyHint = atEnd ? ["Home", "start"] : ["Space", paused ? "go on" : "pause"];
    return [onward, ["←→", "step"], ["n p", "next, previous finding"], ["b", "breach"], HELP_HINT, LEAVE_HINT];
  }
}
