import { parseLink } from "@arcade/protocol";
import { DEFAULT_PORT } from "@arcade/protocol/internal";
import { messageOf } from "../command/errors.js";
import { drawKeyBar } from "../terminal/bars.js";
import { THEME } from "../terminal/color.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";
import { TextField } from "../terminal/text-field.js";

const THIS_MACHINE = `localhost:${DEFAULT_PORT}`;

/** Asks for a server's address or a room's link until it is one. Resolves to null when the person backs out. */
export function askForAddress(terminal: Terminal, typed = "", lastProblem = ""): Promise<string | null> {
  const field = new TextField(typed);
  let problem = lastProblem;
  return terminal.show<string | null>(({ finish }) => ({
    draw(canvas) {
      const box = canvas.middle(72, 11);
      const [x, width] = [box.x + 3, box.width - 6];
      canvas.box(box, "Join a game");
      canvas.text(x, box.y + 2, "Type or paste a server's address or a room's link:", {}, width);
      canvas.fill({ x, y: box.y + 4, width, height: 1 }, { bg: THEME.panel });
      field.draw(canvas, x + 1, box.y + 4, width - 2);
      if (!field.value) canvas.text(x + 2, box.y + 4, THIS_MACHINE, { fg: THEME.dim });
      const lines = wrap(problem, width).slice(0, 4);
      for (const [row, line] of lines.entries()) canvas.text(x, box.y + 6 + row, line, { fg: THEME.bad });
      drawKeyBar(canvas, [
        ["Enter", "connect"],
        ["Ctrl-U", "clear"],
        ["Esc", "back"],
      ]);
    },
    key(key) {
      if (key.name === "escape") return finish(null);
      if (key.name !== "enter") return field.key(key);
      const address = field.value.trim() || THIS_MACHINE;
      try {
        parseLink(address);
        finish(address);
      } catch (error) {
        problem = messageOf(error);
      }
    },
  }));
}
