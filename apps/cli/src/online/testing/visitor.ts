import { setTimeout as timeout } from "node:timers/promises";
import { Client, type ClientOptions, type Joined } from "@arcade/protocol";
import { type RunningServer, type ServerSettings, startServer } from "@arcade/server";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { GAMES } from "../../games/table.js";
import { TestScreen } from "../../terminal/testing.js";
import { playRoom } from "../room.js";

const FRAME_MS = 1000 / 30;

/** Below the test's own time limit, so that a failure shows the screen. */
const PATIENCE_MS = 15_000;

export async function serveRooms(settings: Partial<ServerSettings> = {}): Promise<RunningServer> {
  const server = await startServer({ settings });
  onTestFinished(() => server.close());
  return server;
}

/** A person at a terminal in a room. The server keeps real time, so their frames do too. */
export class Visitor extends TestScreen {
  readonly client: Client;
  /** Settles when the room's screen ends. */
  played: Promise<void> = Promise.resolve();
  code = "";
  private lastFrameMs = performance.now();

  constructor(url: string, name: string, options: Partial<ClientOptions> = {}) {
    super();
    this.client = new Client({ url, name, WebSocket, ...options });
    onTestFinished(() => this.client.close());
  }

  async enter(request: (client: Client) => Promise<Joined>): Promise<this> {
    this.code = (await request(this.client)).room.code;
    this.played = playRoom(this.terminal, this.client, GAMES);
    return this;
  }

  /** Draws the next frame when it is due, and returns the screen. */
  async nextFrame(): Promise<string> {
    await timeout(Math.max(0, this.lastFrameMs + FRAME_MS - performance.now()));
    const before = this.lastFrameMs;
    this.lastFrameMs = performance.now();
    this.terminal.frame(this.lastFrameMs - before);
    return this.text();
  }

  /** Draws frames until the screen shows this, and returns the screen. */
  async sees(wanted: string | RegExp | ((screen: string) => boolean)): Promise<string> {
    const deadline = performance.now() + PATIENCE_MS;
    const shows = (screen: string): boolean => {
      if (typeof wanted === "function") return wanted(screen);
      return typeof wanted === "string" ? screen.includes(wanted) : wanted.test(screen);
    };
    for (;;) {
      const screen = await this.nextFrame();
      if (shows(screen)) return screen;
      if (performance.now() > deadline) throw new Error(`the screen never showed ${wanted}:\n${screen}`);
    }
  }
}
