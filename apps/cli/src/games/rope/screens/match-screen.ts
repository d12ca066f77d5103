import type { TrioPicker } from "@arcade/play/rope";
import { describeRules, describeSent, latestComment, Playback } from "@arcade/play/rope";
import type { Pair, Team } from "@arcade/rope-sim";
import { TEAMS } from "@arcade/rope-sim/internal";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../../../terminal/bars.js";
import { type Area, type Canvas, contains } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { drawHelpSheet, HELP_HINT } from "../../../terminal/help-sheet.js";
import type { Key, Mouse, View } from "../../../terminal/view.js";
import { drawBriefing } from "./briefing.js";
import type { MatchFeed } from "./feed.js";
import { drawLineUp } from "./line-up.js";
import { Motion } from "./motion.js";
import {
  contestantAt,
  drawPicker,
  drawReferee,
  drawResult,
  drawScore,
  drawTeam,
  drawTrace,
  PANEL_ROWS,
  TEAM_COLUMNS,
} from "./panels.js";
import { drawScene, SCENE } from "./scene.js";

/** The words around a match that its events do not carry. */
export interface Captions {
  /** In the title bar, such as the mode and the seed. */
  readonly detail: string;
  readonly coaches: Pair<string>;
  /** The team of the person at the keyboard, if just one is theirs. */
  readonly side?: Team;
  /** Under the result. */
  readonly note: string;
  /** The person's record against this coach, for the result. */
  describeRecord?(): string;
  /** The matches that can follow the result. Choosing one leaves this screen. */
  listRematches?(): readonly { readonly hint: KeyHint; choose(): void }[];
  /** Keys that something around the screen handles, for the bottom row. */
  readonly hints?: readonly KeyHint[];
  /** Those keys in full, for the help sheet. */
  readonly helpKeys?: readonly KeyHint[];
  /** The pick that has gone out, while its trial waits for the other. */
  readonly sentTrio?: readonly number[] | null;
  /** What Enter does at the result, where it does not leave. */
  readonly sequel?: { readonly label: string; choose(): void };
}

const LEAVE_HINT: KeyHint = ["q", "leave"];
const HELP_KEYS: readonly KeyHint[] = [
  ["1 to 5, click", "choose a contestant, or take the choice back"],
  ["Enter", "send your three in"],
  ["Space, p", "pause the picture, or play on"],
  ["← →", "step back or on"],
  ["+ -", "play faster or slower"],
  ["s", "skip ahead"],
];

interface Layout {
  readonly scale: number;
  readonly scene: Area;
  readonly commentRow: number;
  readonly panels: Area;
  readonly teams: Pair<Area>;
  readonly referee: Area;
  readonly trace: Area;
}

/** The title bar, the score, the comment and the key bar. */
const SINGLE_ROWS = 4;
const WIDEST_PANELS = 150;
const TRACE_ROWS = { least: 5, most: 10 };

/** The scene grows by whole steps; spare height goes to the list of events, and then to the crowd. */
function layOut({ width, height }: Canvas): Layout {
  const free = Math.max(0, height - SINGLE_ROWS - PANEL_ROWS);
  const scale = Math.max(1, Math.min(Math.floor(width / SCENE.columns), Math.floor(free / SCENE.rows)));
  const spare = free - scale * SCENE.rows;
  const traceRows = spare < TRACE_ROWS.least ? 0 : Math.min(TRACE_ROWS.most, Math.max(TRACE_ROWS.least, spare >> 1));
  const scene = { x: 0, y: 2, width, height: free - traceRows };
  const commentRow = scene.y + scene.height;
  const span = Math.min(width, WIDEST_PANELS);
  const panels = { x: (width - span) >> 1, y: commentRow + 1, width: span, height: PANEL_ROWS };
  const teamWidth = Math.min(span >> 1, Math.max(TEAM_COLUMNS, Math.floor(span * 0.36)));
  const team = { ...panels, width: teamWidth };
  return {
    scale,
    scene,
    commentRow,
    panels,
    teams: [team, { ...team, x: panels.x + span - teamWidth }],
    referee: { ...panels, x: panels.x + teamWidth, width: span - 2 * teamWidth },
    trace: { ...panels, y: panels.y + PANEL_ROWS, height: traceRows },
  };
}

/** The live screen. It plays a feed back and answers its pick requests, and knows nothing of where the match runs. */
export class RopeScreen implements View {
  /** Whether the playback has ever reached the result. */
  resultShown = false;
  showsHelp = false;
  private readonly playback: Playback;
  private readonly motion = new Motion();
  private layout: Layout | null = null;
  private waitedMs = 0;

  constructor(
    private readonly feed: MatchFeed,
    private readonly captions: Captions,
    private readonly leave: () => void,
  ) {
    this.playback = new Playback(feed.events);
  }

  frame(elapsedMs: number): void {
    const { playback } = this;
    if (this.showsHelp) return;
    if (playback.event) playback.advance(elapsedMs);
    else this.waitedMs += elapsedMs;
    // Once nothing is left to play, the figures move at their natural pace.
    const speed = playback.caughtUp || playback.paused ? 1 : playback.speed;
    if (playback.event) this.motion.advance(playback.event, elapsedMs * speed, playback.paused);
  }

  key({ name }: Key): void {
    const { playback } = this;
    const { sequel } = this.captions;
    const rematch = this.over ? this.captions.listRematches?.().find(({ hint }) => hint[0] === name) : undefined;
    if (this.showsHelp || name === "?") this.showsHelp = !this.showsHelp;
    else if (rematch) {
      rematch.choose();
      this.leave();
    } else if (name === "enter" && sequel) sequel.choose();
    else if (name === "q" || name === "escape" || (name === "enter" && this.over)) this.leave();
    else if (name === "enter") this.sendPick();
    else if (/^[1-5]$/.test(name)) this.picker()?.toggle(Number(name));
    else if (name === "space" || name === "p") playback.paused = !playback.paused;
    else if (name === "right" || name === "left") playback.step(name === "right" ? 1 : -1);
    else if (name === "+" || name === "=" || name === "up") playback.changeSpeed(1);
    else if (name === "-" || name === "down") playback.changeSpeed(-1);
    else if (name === "s" || name === "end") playback.skipToNewest();
  }

  mouse({ action, button, x, y }: Mouse): void {
    const picker = this.picker();
    if (action !== "down" || button !== "left" || !picker || !this.layout || this.showsHelp) return;
    const panel = this.layout.teams[picker.view.side - 1];
    const number = contains(panel, x, y) ? contestantAt(panel, y) : null;
    if (number !== null) picker.toggle(number);
    else if (y === this.layout.commentRow) this.sendPick();
  }

  draw(canvas: Canvas): void {
    const { playback, feed, captions } = this;
    const { event } = playback;
    this.resultShown ||= this.over;
    if (event) {
      this.layout = layOut(canvas);
      const { scene, scale, trace } = this.layout;
      if (scene.height > 1)
        drawScene(canvas, scene, scale, { event, motion: this.motion, knockOut: feed.settings.knockOut });
      drawScore(canvas, 1, event.snapshot, captions.coaches, captions.side);
      if (this.over) {
        drawResult(canvas, this.layout.panels, event.snapshot, captions.note, captions.side);
        canvas.centered(this.layout.commentRow, captions.describeRecord?.() ?? "", { bold: true });
      } else this.drawPanels(canvas, this.layout);
      if (trace.height > 0) drawTrace(canvas, trace, feed.events, playback.index);
    } else drawLineUp(canvas, feed.hosts, this.waitedMs);
    const pace = playback.paused ? "PAUSED" : `speed ×${playback.speed}`;
    drawTitleBar(canvas, "Game of the Rope", `${captions.detail} · ${pace}`);
    drawKeyBar(canvas, this.hints());
    this.drawHelp(canvas);
  }

  /** Draws the help sheet, if it is open. */
  drawHelp(canvas: Canvas): void {
    if (!this.showsHelp) return;
    const keys = [...HELP_KEYS, ...(this.captions.helpKeys ?? []), LEAVE_HINT];
    drawHelpSheet(canvas, "Game of the Rope", describeRules(this.feed.settings), keys);
  }

  /** Jumps to the newest event and plays on, for a match that does not wait for the screen. */
  catchUp(): void {
    this.playback.skipToNewest();
    this.playback.paused = false;
  }

  private get over(): boolean {
    return this.playback.event?.action === "declareMatchWinner";
  }

  /** The oldest open request, once the person has seen all that came before it. */
  private picker(): TrioPicker | undefined {
    return this.playback.caughtUp ? this.feed.pickers.find(({ sent }) => !sent) : undefined;
  }

  private sendPick(): void {
    const picker = this.picker();
    if (!picker?.complete) return;
    picker.send();
    this.playback.paused = false;
  }

  private drawPanels(canvas: Canvas, { scene, scale, teams, referee, commentRow }: Layout): void {
    const { feed, playback } = this;
    const { sentTrio } = this.captions;
    const { snapshot } = feed.events[playback.index];
    const picker = this.picker();
    if (picker) drawPicker(canvas, commentRow, picker);
    else if (sentTrio && playback.caughtUp)
      canvas.centered(commentRow, describeSent(sentTrio), { fg: THEME.good, bold: true });
    else canvas.centered(commentRow, latestComment(feed.events, playback.index), { bold: true });
    if (picker && snapshot.game === 1 && snapshot.trial === 1) drawBriefing(canvas, scene, scale, picker.view);
    if (referee.width > 4) drawReferee(canvas, referee, snapshot, feed);
    for (const team of TEAMS) {
      drawTeam(canvas, teams[team - 1], team, snapshot, feed, picker?.view.side === team ? picker.chosen : null);
    }
  }

  /** The most needed come first, since a short row drops the later ones. */
  private hints(): KeyHint[] {
    const { sequel, hints = [] } = this.captions;
    const back: KeyHint = ["←", "look back"];
    const speed: KeyHint = ["+-", "speed"];
    if (!this.playback.event) return [LEAVE_HINT];
    if (sequel) return [["Enter", sequel.label], ...hints, HELP_HINT, back, LEAVE_HINT];
    const rematches = this.captions.listRematches?.().map(({ hint }) => hint) ?? [];
    if (this.over) return [...rematches, back, ...hints, HELP_HINT, ["Enter", "leave"]];
    if (this.picker()) return [["1-5", "pick"], ["Enter", "send them"], HELP_HINT, ...hints, back, speed, LEAVE_HINT];
    const pause = this.playback.paused ? "play" : "pause";
    return [["Space", pause], HELP_HINT, ...hints, ["←→", "step"], speed, ["s", "skip ahead"], LEAVE_HINT];
  }
}
