import { JoinedRoom } from "@arcade/play/common";
import type { Client } from "@arcade/protocol";
import { CHAT_LENGTH } from "@arcade/protocol/internal";
import { drawKeyBar } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { drawMessage } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Key, Mouse, View } from "../terminal/view.js";
import { Chat } from "./chat.js";
import type { OnlineGames, RoomContext, RoomGame, RoomGameClass } from "./room-game.js";

const ALARM_FRAME = { fg: THEME.bad, bg: THEME.background };

/**
 * Shows the room that the client has joined, until the person leaves it or has read why it is gone. The client is
 * then in no room; its `status` says whether it is still connected.
 */
export async function playRoom(terminal: Terminal, client: Client, games: OnlineGames): Promise<void> {
  if (!client.state) return;
  const { OnlineGame } = await games[client.state.room.game].loadRoom();
  const { state } = client;
  if (!state) return;
  try {
    await terminal.show(({ finish }) => new RoomScreen(new JoinedRoom(client, state), OnlineGame, finish));
  } finally {
    client.leave();
  }
}

/** A game's screen with what every room adds to it: chat, and word of the connection. */
class RoomScreen implements View, RoomContext {
  private readonly client: Client;
  private readonly chat: Chat;
  private readonly game: RoomGame;
  /** Why the room is gone, once it is. */
  private ending: string | null = null;

  constructor(
    readonly room: JoinedRoom,
    OnlineGame: RoomGameClass,
    readonly leave: () => void,
  ) {
    this.client = room.client;
    this.chat = new Chat(`Room link: ${room.link}`, (text) => this.say(text), CHAT_LENGTH);
    for (const { from, text } of room.state.chat) this.chat.add(from, text);
    room.on("chat", ({ from, text }) => this.chat.add(from, text));
    room.on("refused", ({ message }) => this.notice(message));
    room.on("left", ({ message }) => this.end(message));
    room.on("status", ({ cause }) => {
      if (cause === "shutdown") this.end("The server has shut down, and its rooms have ended.");
    });
    this.game = new OnlineGame(this);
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
    this.room.close();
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
