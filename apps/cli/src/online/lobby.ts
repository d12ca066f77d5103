import { describeStatus, hasSeat } from "@arcade/play/lobby";
import { type Client, Refusal, type RoomInfo, roomLink } from "@arcade/protocol";
import { isLoopback } from "@arcade/protocol/internal";
import { drawKeyBar, drawTitleBar, type KeyHint } from "../terminal/bars.js";
import type { Area, Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";
import type { Key, View, ViewHandle } from "../terminal/view.js";
import { LobbyList, SHORTCUTS, type Shortcut } from "./lobby-list.js";

/** What the person wants to do next. */
export type Wish = Shortcut | { kind: "join"; code: string; watch: boolean };

export interface LobbyOptions {
  /** Enter watches a room instead of taking a seat. */
  watch?: boolean;
  /** Given when this process is the server: its addresses for other machines. */
  hosting?: readonly string[];
}

/** The client measures the round trip this often, in ms. */
const ROUND_TRIP_MS = 1000;
const FOOTER_ROWS = 2;

/** A server's lobby. It keeps its selection from one showing to the next. */
export class Lobby {
  /** Why the last wish was not granted, or the last room was left. The next key clears it. */
  problem = "";
  private readonly list = new LobbyList();

  constructor(
    private readonly client: Client,
    private readonly options: LobbyOptions,
  ) {}

  /** Resolves to null when the person leaves. */
  ask(terminal: Terminal): Promise<Wish | null> {
    return terminal.show<Wish | null>((stage) => this.open(stage));
  }

  /** The lobby as it stands, for a dialog to lie over. */
  behind<Result>(terminal: Terminal, dialog: () => Promise<Result>): Promise<Result> {
    return terminal.show<Result>(({ finish, fail }) => {
      queueMicrotask(() => dialog().then(finish, fail));
      return { draw: (canvas) => this.draw(canvas) };
    });
  }

  private open(stage: ViewHandle<Wish | null>): View {
    const { client, list } = this;
    const timer = setInterval(stage.redraw, ROUND_TRIP_MS);
    const stops = [
      client.on("status", () => {
        this.dropEndedRooms();
        stage.redraw();
      }),
      client.on("rooms", (rooms) => {
        list.update(rooms);
        stage.redraw();
      }),
      client.on("refused", ({ message }) => {
        this.problem = message;
        stage.redraw();
      }),
    ];
    this.dropEndedRooms();
    this.askForList(stage);
    return {
      draw: (canvas) => this.draw(canvas),
      key: (key) => this.key(key, stage),
      mouse: (mouse) => {
        const before = list.selected;
        if (list.mouse(mouse) && (list.selected === before || "kind" in list.selected)) stage.finish(this.wish());
      },
      close() {
        clearInterval(timer);
        for (const stop of stops) stop();
      },
    };
  }

  private get serverStopped(): boolean {
    return this.client.status.cause === "shutdown";
  }

  private dropEndedRooms(): void {
    if (this.serverStopped) this.list.update([]);
  }

  /** A refusal here closes the client, whose status then says why. */
  private askForList({ fail }: ViewHandle<Wish | null>): void {
    this.client.list().catch((error: unknown) => error instanceof Refusal || fail(error));
  }

  private wouldWatch(room: RoomInfo): boolean {
    return Boolean(this.options.watch) || !hasSeat(room);
  }

  private wish(watch = false): Wish {
    const row = this.list.selected;
    return "kind" in row ? row : { kind: "join", code: row.code, watch: watch || this.wouldWatch(row) };
  }

  private key({ name }: Key, stage: ViewHandle<Wish | null>): void {
    const shortcut = SHORTCUTS.find(({ key }) => key === name);
    this.problem = "";
    if (shortcut) stage.finish(shortcut);
    else if (name === "up" || name === "down") this.list.move(name === "up" ? -1 : 1);
    else if (name === "enter") stage.finish(this.wish());
    else if (name === "w" && "kind" in this.list.selected) this.problem = "To watch, first choose a room with ↑↓.";
    else if (name === "w") stage.finish(this.wish(true));
    else if (name === "r" && this.client.status.state === "closed") this.askForList(stage);
    else if (name === "q" || name === "escape") stage.finish(null);
  }

  private get keys(): KeyHint[] {
    const row = this.list.selected;
    const keys: KeyHint[] = [["↑↓", "choose"]];
    if ("kind" in row) keys.push(["Enter", "start"]);
    else if (this.wouldWatch(row)) keys.push(["Enter", "watch"]);
    else keys.push(["Enter", "join"], ["w", "watch"]);
    if (this.client.status.state === "closed") keys.push(["r", "connect again"]);
    return [...keys, ["q", this.options.hosting ? "stop hosting" : "leave"]];
  }

  private draw(canvas: Canvas): void {
    const { name, roundTripMs } = this.client;
    const { x, width } = canvas.middle(80, canvas.height);
    drawTitleBar(canvas, "Lobby", roundTripMs === null ? name : `${name} · ${Math.round(roundTripMs)} ms`);
    const top = this.drawInvitation(canvas, x + 1, width - 2) + 1;
    const footer = { x: x + 1, y: canvas.height - 1 - FOOTER_ROWS, width: width - 2, height: FOOTER_ROWS };
    this.list.draw(canvas, { x, y: top, width, height: footer.y - top }, this.serverStopped);
    this.drawFooter(canvas, footer);
    drawKeyBar(canvas, this.keys);
  }

  /** Says how others get here. Returns the row below it. */
  private drawInvitation(canvas: Canvas, x: number, width: number): number {
    const { hosting } = this.options;
    const [address = this.client.server, ...others] = hosting ?? [];
    const lead = isLoopback(new URL(address).hostname) ? "In another terminal: " : "Friends join with: ";
    const end = canvas.text(x, 2, lead, { fg: THEME.dim });
    canvas.text(end, 2, `arcade join ${address}`, { fg: THEME.good, bold: true }, x + width - end);
    if (!hosting) return 3;
    const reach = hosting.length === 0 ? "this machine only" : "the network";
    const also = others.length > 0 ? `, also at ${others.join(", ")}` : "";
    canvas.text(x, 3, `You are hosting for ${reach}${also}.`, { fg: THEME.dim }, width);
    return 4;
  }

  private drawFooter(canvas: Canvas, { x, y, width, height }: Area): void {
    const { status, server } = this.client;
    const row = this.list.selected;
    const trouble = status.state === "connected" ? this.problem : describeStatus(status);
    const text = trouble || ("kind" in row ? "" : `Link to this room: ${roomLink(server, row.code)}`);
    const lines = wrap(text, width).slice(0, height);
    for (const [down, line] of lines.entries()) canvas.text(x, y + down, line, { fg: trouble ? THEME.bad : THEME.dim });
  }
}
