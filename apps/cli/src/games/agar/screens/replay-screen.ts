import { FollowTrail, type ReplayPlayback } from "@arcade/play/agar";
import { formatTime } from "@arcade/play/common";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import type { Key, Mouse, View } from "../../../terminal/view.js";
import type { Feed } from "./feed.js";
import { readFollowKey } from "./follow-keys.js";
import { drawBanner } from "./hud.js";
import { AgarScreen } from "./match-screen.js";

/** The columns of the lower left corner that the legend takes, and those of the longest state, "paused 0.25×". */
const LEGEND_COLUMNS = 30;
const STATE_COLUMNS = 13;

const HELP_KEYS: readonly KeyHint[] = [
  ["Space, p", "pause, go on"],
  ["↑ ↓", "faster, slower"],
  [", .", "back or forward by 10 seconds"],
  ["< >", "back or forward by a minute"],
  ["0-9, Home, End", "go to that tenth, the start or the end"],
  ["← →", "follow another player"],
  ["f, b", "follow the leader, see the whole board"],
];

function toFeed(playback: ReplayPlayback): Feed {
  return {
    // The screen must go on asking for views in a pause, since seeking and following go on.
    pausable: false,
    resultNote: "Enter plays it again, q leaves",
    advance: (elapsedMs, aspect) => playback.advance(elapsedMs, aspect),
    act(): void {},
    helpKeys: HELP_KEYS,
    get hints(): KeyHint[] {
      return [
        playback.ended ? ["Enter", "again"] : ["Space", playback.paused ? "go on" : "pause"],
        ["↑↓", "speed"],
        [", . 0-9", "seek"],
        ["←→", "follow"],
        ["f", "leader"],
        ["b", "board"],
      ];
    },
  };
}

/** A replay on the screen of play, with a time bar and the keys to move about in it. */
export class ReplayScreen implements View {
  private readonly screen: AgarScreen;
  private readonly trail = new FollowTrail();
  private track: Area | null = null;

  constructor(
    private readonly playback: ReplayPlayback,
    leave: () => void,
  ) {
    this.screen = new AgarScreen(toFeed(playback), leave);
  }

  frame(elapsedMs: number): void {
    this.screen.frame(elapsedMs);
  }

  key(key: Key): void {
    const { playback } = this;
    const name = key.name.toLowerCase();
    if (playback.seekByKey(name)) return;
    const follow = readFollowKey(name, this.trail, playback.view, playback.follow);
    if (follow !== undefined) playback.follow = follow;
    else if (name === "space" || name === "p") playback.paused = !playback.paused;
    else if (name === "enter") {
      if (playback.ended) playback.seek(0);
      playback.paused = false;
    } else if (["up", "+", "="].includes(name)) playback.changeSpeed(1);
    else if (name === "down" || name === "-") playback.changeSpeed(-1);
    else this.screen.key(key);
  }

  mouse({ action, button, x, y }: Mouse): void {
    const { track, playback } = this;
    if (!track || button !== "left" || action === "up" || y !== track.y) return;
    const share = (x - track.x) / (track.width - 1);
    if (share >= 0 && share <= 1) playback.seek(share * playback.replay.ticks);
  }

  draw(canvas: Canvas): void {
    const { endNote, diverged } = this.playback;
    this.screen.draw(canvas);
    this.drawTimeBar(canvas);
    if (endNote) drawBanner(canvas, diverged ? endNote : `${endNote}. Enter plays it again`);
  }

  private drawTimeBar(canvas: Canvas): void {
    const { replay, position, speed, paused, seeking } = this.playback;
    const time = (tick: number): string => formatTime(Math.floor((tick * replay.settings.tickMs) / 1000));
    const total = time(replay.ticks);
    const clock = `${time(position).padStart(total.length)}/${total}`;
    const y = canvas.height - 2;
    canvas.fill({ x: LEGEND_COLUMNS, y, width: canvas.width - LEGEND_COLUMNS, height: 1 }, { bg: THEME.panel });
    const state = seeking ? "seeking" : `${paused ? "paused" : "play"} ${speed}×`;
    canvas.text(LEGEND_COLUMNS + 1, y, state, { fg: THEME.accent, bold: true });
    canvas.text(canvas.width - clock.length - 1, y, clock);

    const x = LEGEND_COLUMNS + 1 + STATE_COLUMNS;
    const width = canvas.width - clock.length - 2 - x;
    this.track = width > 1 ? { x, y, width, height: 1 } : null;
    if (!this.track) return;
    const column = (tick: number): number => Math.round((tick / Math.max(1, replay.ticks)) * (width - 1));
    canvas.text(x, y, "─".repeat(width), { fg: THEME.dim });
    canvas.text(x, y, "━".repeat(column(replay.tick)), { fg: THEME.accent });
    canvas.text(x + column(position), y, "●", { bold: true });
  }
}
