import { DEFAULT_PORT } from "@arcade/protocol/internal";
import { DEFAULT_NAME } from "../command/name-option.js";
import type { MenuEntry, TextOption } from "../menu/entry.js";
import type { KeyHint } from "../terminal/bars.js";
import type { Area, Canvas } from "../terminal/canvas.js";
import { THEME } from "../terminal/color.js";

const NETWORK = [
  "  ╭────────╮                            ╭────────╮  ",
  "  │ ●  · • │╌╌╌╌╌╮  ╭──────────╮  ╭╌╌╌╌╌│ • ·  ● │  ",
  "  ╰───┬┬───╯     ╰╌╌┤ ▪ ══════ ├╌╌╯     ╰───┬┬───╯  ",
  "                    │ ▪ ══════ │                    ",
  "  ╭────────╮     ╭╌╌┤ ▪ ══════ ├╌╌╮     ╭────────╮  ",
  "  │ · ●  • │╌╌╌╌╌╯  ╰──────────╯  ╰╌╌╌╌╌│ ●  • · │  ",
  "  ╰───┬┬───╯                            ╰───┬┬───╯  ",
];
const INKS: Readonly<Record<string, number>> = { "●": THEME.accent, "•": THEME.bad, "▪": THEME.good, "╌": THEME.line };

/** A server among four screens, with "you" at the given place. */
function network(column: number, row: number): (canvas: Canvas, area: Area) => void {
  return (canvas, { x, y }) => {
    NETWORK.forEach((line, down) => {
      for (const [across, char] of [...line].entries()) canvas.put(x + across, y + down, char, INKS[char] ?? THEME.dim);
    });
    canvas.text(x + column, y + row, "you", { fg: THEME.accent, bold: true });
  };
}

const NAME: TextOption = { label: "Name", placeholder: DEFAULT_NAME, kept: "name", args: (name) => ["--name", name] };

const KEYS: KeyHint[] = [
  ["1-3", "quick play"],
  ["4-6", "new room"],
  ["Enter", "join"],
  ["w", "watch"],
  ["q", "leave"],
];

export const HOST_ENTRY: MenuEntry = {
  title: "Host a game",
  about: "Run a server for all three games while you play, and get a link to send to your friends.",
  drawPicture: network(24, 6),
  command: ["serve", "--play"],
  options: [
    NAME,
    {
      label: "Open to",
      choices: [
        { label: "this machine only", args: [] },
        { label: "the local network", args: ["--host", "0.0.0.0"] },
      ],
    },
    {
      label: "Port",
      placeholder: `${DEFAULT_PORT}, or any free one`,
      kept: "choice",
      args: (port) => ["--port", port],
    },
  ],
  keys: KEYS,
};

export const JOIN_ENTRY: MenuEntry = {
  title: "Join a game",
  about: "Play or watch on somebody's server. All you need is its address, or the link to a room.",
  drawPicture: network(5, 3),
  command: ["join"],
  options: [
    NAME,
    { label: "Address", placeholder: "asked for next", kept: "choice", args: (address) => [address] },
    {
      label: "In a room",
      choices: [
        { label: "play", args: [] },
        { label: "watch", args: ["--watch"] },
      ],
    },
  ],
  keys: KEYS,
};
