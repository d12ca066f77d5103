import { describeSetup, GAME_OFFERS, hasSeat } from "@arcade/play/lobby";
import type { Game, RoomInfo } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { type Area, type Canvas, contains, type Style } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";
import type { Mouse } from "../terminal/view.js";

/** A way into a game that needs no listed room. */
export interface Shortcut {
  key: string;
  label: string;
  note: string;
  kind: "quick" | "create";
  game: Game;
}

function makeShortcut(kind: Shortcut["kind"], game: Game, index: number): Shortcut {
  const { shortTitle, pitch, fields } = GAME_OFFERS[game];
  const key = String(index + 1);
  if (kind === "quick") return { key, kind, game, label: `Quick play: ${shortTitle}`, note: pitch };
  const note = `Choose ${fields.map(({ label }) => label.toLowerCase()).join(", ")}.`;
  return { key, kind, game, label: `New ${shortTitle} room`, note };
}

export const SHORTCUTS: readonly Shortcut[] = [
  ...GAMES.map((game, index) => makeShortcut("quick", game, index)),
  ...GAMES.map((game, index) => makeShortcut("create", game, GAMES.length + index)),
];

/** "3/10", "2/2 full", or a dash where only the computer plays. */
function seating(room: RoomInfo): string {
  return room.seats === 0 ? "-" : `${room.players}/${room.seats}${hasSeat(room) ? "" : " full"}`;
}

const COLUMNS: readonly { title: string; width: number; text(room: RoomInfo): string }[] = [
  { title: "Game", width: 4, text: ({ game }) => GAME_OFFERS[game].shortTitle },
  { title: "Host", width: 16, text: ({ host }) => host },
  { title: "Players", width: 12, text: seating },
  { title: "Watching", width: 8, text: ({ watchers }) => String(watchers) },
  { title: "Match", width: 27, text: describeSetup },
];

/** Rows from the top of the list to its first room: the shortcuts, a gap, the frame and the titles. */
const ROOMS_TOP = SHORTCUTS.length + 3;

/** The shortcuts and, below them, the rooms, with one row selected. */
export class LobbyList {
  /** Null until the server has sent its list. */
  private rooms: readonly RoomInfo[] | null = null;
  private index = 0;
  private top = 0;
  private area: Area = { x: 0, y: 0, width: 0, height: 0 };

  private get rows(): readonly (Shortcut | RoomInfo)[] {
    return [...SHORTCUTS, ...(this.rooms ?? [])];
  }

  get selected(): Shortcut | RoomInfo {
    return this.rows[this.index];
  }

  /** The selection stays on its room, wherever that has moved. */
  update(rooms: readonly RoomInfo[]): void {
    const before = this.selected;
    this.rooms = rooms;
    const moved = "code" in before ? rooms.findIndex(({ code }) => code === before.code) : -1;
    this.index = moved >= 0 ? SHORTCUTS.length + moved : Math.min(this.index, this.rows.length - 1);
  }

  move(by: number): void {
    this.index = (this.index + by + this.rows.length) % this.rows.length;
  }

  /** Returns whether a row was clicked. */
  mouse({ action, button, x, y }: Mouse): boolean {
    if (action === "wheel-up" || action === "wheel-down") this.move(action === "wheel-up" ? -1 : 1);
    if (action !== "down" || button !== "left" || !contains(this.area, x, y)) return false;
    const row = y - this.area.y;
    const index = row < ROOMS_TOP ? row : SHORTCUTS.length + this.top + row - ROOMS_TOP;
    if ((row >= SHORTCUTS.length && row < ROOMS_TOP) || index >= this.rows.length) return false;
    this.index = index;
    return true;
  }

  draw(canvas: Canvas, area: Area, serverStopped: boolean): void {
    const { x, y, width, height } = area;
    this.area = { ...area, height: height - 1 };
    SHORTCUTS.forEach(({ key, label, note }, index) => {
      const style = this.mark(canvas, index, y + index);
      canvas.text(x + 3, y + index, key, { fg: THEME.dim });
      canvas.text(x + 5, y + index, label, style);
      canvas.text(x + 25, y + index, note, { fg: THEME.dim }, width - 26);
    });
    const box = { x, y: y + ROOMS_TOP - 2, width, height: Math.max(4, height - ROOMS_TOP + 2) };
    canvas.box(box, this.rooms?.length ? `Rooms: ${this.rooms.length}` : "Rooms");
    if (this.rooms?.length) this.drawRooms(canvas, this.rooms, box);
    else if (!serverStopped) {
      const text = this.rooms ? "No rooms yet. Quick play opens one." : "Asking for the list…";
      canvas.centered(box.y + ((box.height - 1) >> 1), text, { fg: THEME.dim }, x, width);
    }
  }

  private drawRooms(canvas: Canvas, rooms: readonly RoomInfo[], box: Area): void {
    const [right, shown] = [box.x + box.width - 1, box.height - 3];
    const drawRow = (y: number, texts: readonly string[], style: Style): void => {
      COLUMNS.reduce((x, { width }, column) => {
        canvas.text(x, y, texts[column], style, Math.min(width, right - x));
        return x + width + 2;
      }, box.x + 3);
    };
    const titles = COLUMNS.map(({ title }) => title);
    drawRow(box.y + 1, titles, { fg: THEME.dim });
    // It scrolls no more than it must, so that a second click lands on the same room.
    const selected = this.index - SHORTCUTS.length;
    this.top = Math.max(0, selected - shown + 1, Math.min(this.top, selected, rooms.length - shown));
    rooms.slice(this.top, this.top + shown).forEach((room, row) => {
      const y = box.y + 2 + row;
      const texts = COLUMNS.map(({ text }) => text(room));
      drawRow(y, texts, this.mark(canvas, SHORTCUTS.length + this.top + row, y));
    });
    if (this.top > 0) canvas.put(right, box.y + 2, "↑", THEME.dim);
    if (this.top + shown < rooms.length) canvas.put(right, box.y + 1 + shown, "↓", THEME.dim);
  }

  /** Marks a row if it is the selected one, and returns the style of its text. */
  private mark(canvas: Canvas, index: number, y: number): Style {
    if (index !== this.index) return {};
    const style = { fg: THEME.accent, bold: true };
    canvas.fill({ x: this.area.x + 1, y, width: this.area.width - 2, height: 1 }, { bg: THEME.panel });
    canvas.text(this.area.x + 1, y, "▸", style);
    return style;
  }
}
