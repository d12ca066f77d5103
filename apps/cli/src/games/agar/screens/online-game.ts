import type { Action, View } from "@arcade/agar-engine";
import { OnlineAgar } from "@arcade/play/agar";
import type { JoinedRoom } from "@arcade/play/common";
import { CHAT_MARGINS } from "../../../online/chat.js";
import { CHAT_HINT, listSeatHints, ROOM_KEYS, type RoomContext, type RoomGame } from "../../../online/room-game.js";
import type { KeyHint } from "../../../terminal/bars.js";
import type { Canvas } from "../../../terminal/canvas.js";
import type { Key, Mouse } from "../../../terminal/view.js";
import type { Feed } from "./feed.js";
import { readFollowKey } from "./follow-keys.js";
import { AgarScreen } from "./match-screen.js";

const WATCH_HINTS: readonly KeyHint[] = [
  ["←→", "follow"],
  ["f", "leader"],
  ["b", "whole board"],
];

const WATCH_KEYS: readonly KeyHint[] = [
  ["← →", "follow the previous or the next player"],
  ["f", "follow whoever leads"],
  ["b", "see the whole board"],
];

/** An agar room on the screen of local play, for which it is the feed. */
export class OnlineGame implements RoomGame, Feed {
  readonly pausable = false;
  readonly lastHints = [];
  readonly resultMargins = CHAT_MARGINS;
  private readonly room: JoinedRoom;
  private readonly agar: OnlineAgar;
  private readonly screen: AgarScreen;

  constructor({ room, keeper, leave }: RoomContext) {
    this.room = room;
    this.agar = new OnlineAgar(room, keeper);
    this.screen = new AgarScreen(this, leave);
  }

  get status(): string {
    return this.room.ping;
  }

  get hints(): readonly KeyHint[] {
    return this.room.state.role === "watcher" ? [...listSeatHints(this.room), ...WATCH_HINTS, CHAT_HINT] : [CHAT_HINT];
  }

  get helpKeys(): readonly KeyHint[] {
    return this.room.state.role === "watcher" ? [...WATCH_KEYS, ...ROOM_KEYS] : ROOM_KEYS;
  }

  get showsHelp(): boolean {
    return this.screen.showsHelp;
  }

  get confinesChat(): boolean {
    return this.screen.showsResult;
  }

  get resultNote(): string {
    return `${this.agar.nextRoundNote}, q leaves`;
  }

  advance(_elapsedMs: number, aspect?: number): View | null {
    return this.agar.viewAt(performance.now(), aspect);
  }

  act(action: Action): void {
    this.room.client.act(action);
  }

  frame(elapsedMs: number): void {
    this.screen.frame(elapsedMs);
  }

  key(key: Key): void {
    const { role, view } = this.room.state;
    const { trail, target } = this.agar;
    const next =
      role === "watcher" && !this.showsHelp ? readFollowKey(key.name.toLowerCase(), trail, view, target) : undefined;
    if (next === undefined) this.screen.key(key);
    else this.agar.follow(next);
  }

  mouse(mouse: Mouse): void {
    this.screen.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    this.screen.draw(canvas);
  }
}
