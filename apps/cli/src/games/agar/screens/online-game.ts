import type { Action, Follow, View } from "@arcade/agar-engine";
import { Timeline } from "@arcade/protocol";
import { CHAT_MARGINS } from "../../../online/chat.js";
import { Countdown } from "../../../online/countdown.js";
import { CHAT_HINT, type RoomContext, type RoomGame } from "../../../online/room-game.js";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { Key, Mouse } from "../../../terminal/view.js";
import type { Feed } from "./feed.js";
import { followFor } from "./following.js";
import { AgarScreen } from "./screen.js";

const WATCH_HINTS: readonly KeyHint[] = [
  ["←→", "follow another"],
  ["f", "the leader"],
  ["b", "whole board"],
  CHAT_HINT,
];

/** An agar room on the screen of local play, for which it is the feed. */
export class AgarGame implements RoomGame, Feed {
  readonly pausable = false;
  readonly lastHints = [];
  readonly resultMargins = CHAT_MARGINS;
  private readonly timeline = new Timeline();
  private readonly nextRound = new Countdown();
  private readonly screen: AgarScreen;
  /** Whom the watcher last asked for. The views say so only a round trip later. */
  private target: Follow = "leader";

  constructor(private readonly room: RoomContext) {
    const { view, intermission } = room.state();
    if (view) this.timeline.push(view, performance.now());
    this.nextRound.set(intermission?.secondsLeft ?? null);
    room.on("view", (next) => this.timeline.push(next, performance.now()));
    room.on("intermission", ({ secondsLeft }) => this.nextRound.set(secondsLeft));
    room.on("round", () => {
      this.timeline.clear();
      this.nextRound.set(null);
      this.target = "leader";
    });
    this.screen = new AgarScreen(this, room.leave);
  }

  get status(): string {
    return this.room.ping();
  }

  get hints(): readonly KeyHint[] {
    return this.watches ? WATCH_HINTS : [CHAT_HINT];
  }

  get confinesChat(): boolean {
    return this.screen.showsResult;
  }

  get resultNote(): string {
    const { seconds } = this.nextRound;
    return seconds === null ? "q leaves" : `Next round in ${seconds} s, q leaves`;
  }

  advance(_elapsedMs: number, aspect?: number): View | null {
    if (aspect !== undefined) this.room.client.setAspect(aspect);
    return this.timeline.at(performance.now(), aspect);
  }

  act(action: Action): void {
    this.room.client.act(action);
  }

  frame(elapsedMs: number): void {
    this.nextRound.frame(elapsedMs);
    this.screen.frame(elapsedMs);
  }

  key(key: Key): void {
    const target = this.watches ? followFor(key.name.toLowerCase(), this.room.state().view, this.target) : undefined;
    if (target === undefined) this.screen.key(key);
    else {
      this.target = target;
      this.room.client.follow(target);
    }
  }

  mouse(mouse: Mouse): void {
    this.screen.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    this.screen.draw(canvas);
  }

  private get watches(): boolean {
    return this.room.state().role === "watcher";
  }
}
