import { type Client, type ClientEvents, type RoomState, roomLink } from "@arcade/protocol";
import { CHAT_LENGTH } from "@arcade/protocol/internal";
import { AgarGame } from "../games/agar/screens/online-game.js";
import { RopeGame } from "../games/rope/screens/online-game.js";
import { drawKeyBar } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { drawMessage } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Key, Mouse, View } from "../terminal/view.js";
import { Chat } from "./chat.js";
import type { RoomContext, RoomGame } from "./room-game.js";

const ALARM_FRAME = { fg: THEME.bad, bg: THEME.background };

/**
 * Shows the room that the client has joined, until the person leaves it or has read why it is gone. The client is
 * then in no room; its `status` says whether it is still connected.
 */
export async function playRoom(terminal: Terminal, client: Client): Promise<void> {
  const { state } = client;
  if (!state) return;
  try {
    await terminal.show(({ finish }) => new RoomScreen(client, state, finish));
  } finally {
    client.leave();
  }
}

/** A game's screen with what every room adds to it: chat, and word of the connection. */
class RoomScreen implements View, RoomContext {
  readonly live = true;
  readonly link: string;
  private readonly listeners: (() => void)[] = [];
  private readonly chat: Chat;
  private readonly game: RoomGame;
  /** Why the room is gone, once it is. */
  private ending: string | null = null;

  constructor(
    readonly client: Client,
    private lastState: RoomState,
    readonly leave: () => void,
  ) {
    this.link = roomLink(client.server, lastState.room.code);
    this.chat = new Chat(`Room link: ${this.link}`, (text) => this.say(text), CHAT_LENGTH);
    for (const { from, text } of lastState.chat) this.chat.add(from, text);
    this.on("chat", ({ from, text }) => this.chat.add(from, text));
    this.on("refused", ({ message }) => this.notice(message));
    this.on("left", ({ message }) => this.end(message));
    this.on("status", ({ cause }) => {
      if (cause === "shutdown") this.end("The server has shut down, and its rooms have ended.");
    });
    this.game = lastState.room.game === "agar" ? new AgarGame(this) : new RopeGame(this);
  }

  state(): RoomState {
    this.lastState = this.client.state ?? this.lastState;
    return this.lastState;
  }

  on<Name extends keyof ClientEvents>(name: Name, listener: (value: ClientEvents[Name]) => void): void {
    this.listeners.push(this.client.on(name, listener));
  }

  ping(): string {
    const { roundTripMs } = this.client;
    return `ping ${roundTripMs === null ? "-" : `${Math.round(roundTripMs)} ms`}`;
  }

  notice(text: string): void {
    this.chat.add(null, text);
  }

  frame(elapsedMs: number): void {
    this.chat.frame(elapsedMs);
    if (this.ending === null) this.game.frame(elapsedMs);
  }

  key(key: Key): void {
    if (this.chat.typing) this.chat.key(key);
    else if (this.cutOff) {
      // Not just any key: someone in the middle of steering would dismiss the message unseen.
      if (key.name === "q" || (this.ending !== null && ["enter", "escape"].includes(key.name))) this.leave();
      else if (this.game.lastHints.some(([name]) => name === key.name)) this.game.key(key);
    } else if (key.name.toLowerCase() === "t") this.chat.open();
    else this.game.key(key);
  }

  mouse(mouse: Mouse): void {
    if (!this.cutOff) this.game.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { status } = this.client;
    this.game.draw(canvas);
    this.chat.draw(canvas, this.game.confinesChat);
    if (this.ending !== null) drawMessage(canvas, "The game has stopped", this.ending, ALARM_FRAME);
    else if (status.state !== "connected") drawMessage(canvas, "Connection", status.message, ALARM_FRAME);
    if (this.cutOff && !this.chat.typing) {
      drawKeyBar(canvas, [
        ...this.game.lastHints,
        this.ending === null ? ["q", "leave"] : ["Enter", "back to the lobby"],
      ]);
    }
  }

  close(): void {
    for (const stop of this.listeners) stop();
  }

  /** Whether the game is out of reach, for now or for good. */
  private get cutOff(): boolean {
    return this.ending !== null || this.client.status.state === "reconnecting";
  }

  private end(why: string): void {
    this.ending ??= why;
    this.chat.close();
  }

  private say(text: string): boolean {
    // Without a connection the client refuses the line, and the refusal shows as a notice.
    this.client.chat(text);
    return !this.cutOff;
  }
}
