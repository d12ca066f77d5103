import { JoinedRoom } from "@arcade/play/common";
import { describePeople, describeRole } from "@arcade/play/lobby";
import type { ProfileKeeper } from "@arcade/play/profile";
import { type Client, Refusal } from "@arcade/protocol";
import { CHAT_LENGTH } from "@arcade/protocol/internal";
import { drawKeyBar } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import { drawMessage } from "../terminal/dialogs.js";
import type { Terminal } from "../terminal/terminal.js";
import type { Key, Mouse, View } from "../terminal/view.js";
import { Chat } from "./chat.js";
import { Invitation } from "./invitation.js";
import { listSeatHints, type OnlineGames, type RoomContext, type RoomGame, type RoomGameClass } from "./room-game.js";

const ALARM_FRAME = { fg: THEME.bad, bg: THEME.background };

/**
 * Shows the room that the client has joined, until the person leaves it or has read why it is gone. The client is
 * then in no room; its `status` says whether it is still connected.
 */
export async function playRoom(
  terminal: Terminal,
  client: Client,
  games: OnlineGames,
  keeper?: ProfileKeeper,
): Promise<void> {
  if (!client.state) return;
  const { OnlineGame } = await games[client.state.room.game].loadRoom();
  const { state } = client;
  if (!state) return;
  try {
    await terminal.show(({ finish }) => new RoomScreen(new JoinedRoom(client, state), OnlineGame, finish, keeper));
  } finally {
    client.leave();
  }
}

/** A game's screen with what every room adds to it: chat, an invitation, a watcher's seat, and word of the connection. */
class RoomScreen implements View, RoomContext {
  private readonly client: Client;
  private readonly chat: Chat;
  private readonly game: RoomGame;
  /** Why the room is gone, once it is. */
  private ending: string | null = null;
  private invitation: Invitation | null = null;
  /** What the person was last told of their place as a watcher. */
  private toldRole = "";

  constructor(
    readonly room: JoinedRoom,
    OnlineGame: RoomGameClass,
    readonly leave: () => void,
    readonly keeper?: ProfileKeeper,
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
    room.on("joined", () => this.tellRole());
    room.on("room", () => this.tellRole());
    this.tellRole();
    this.game = new OnlineGame(this);
  }

  notice(text: string): void {
    this.chat.add(null, text);
  }

  showGame(): void {
    this.invitation = null;
  }

  frame(elapsedMs: number): void {
    this.chat.frame(elapsedMs);
    if (this.ending === null) this.game.frame(elapsedMs);
  }

  key(key: Key): void {
    const name = key.name.toLowerCase();
    if (this.invitation) this.showGame();
    else if (this.chat.typing) this.chat.key(key);
    else if (this.cutOff) {
      // Not just any key: someone in the middle of steering would dismiss the message unseen.
      if (key.name === "q" || (this.ending !== null && ["enter", "escape"].includes(key.name))) this.leave();
      else if (this.game.lastHints.some(([name]) => name === key.name)) this.game.key(key);
    } else if (name === "t") this.chat.open();
    else if (name === "i") this.invitation = new Invitation(this.room.link);
    else if (name === "j") void this.sit();
    else this.game.key(key);
  }

  mouse(mouse: Mouse): void {
    if (!this.cutOff && !this.invitation) this.game.mouse(mouse);
  }

  draw(canvas: Canvas): void {
    const { status } = this.client;
    if (this.invitation) {
      this.invitation.draw(canvas, describePeople(this.room.state.room));
      return;
    }
    this.game.draw(canvas);
    if (!this.game.showsHelp || this.chat.typing) this.chat.draw(canvas, this.game.confinesChat);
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
    this.showGame();
    this.chat.close();
  }

  private tellRole(): void {
    const role = describeRole(this.room.state);
    if (role && role !== this.toldRole)
      this.notice(role + (listSeatHints(this.room).length > 0 ? " Press j to take it." : ""));
    this.toldRole = role;
  }

  private async sit(): Promise<void> {
    try {
      await this.client.sit();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code !== "busy") this.notice(error.message);
    }
  }

  private say(text: string): boolean {
    // Without a connection the client refuses the line, and the refusal shows as a notice.
    this.client.chat(text);
    return !this.cutOff;
  }
}
