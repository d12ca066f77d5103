import { describeStatus } from "@arcade/play/lobby";
import type { Client } from "@arcade/protocol";
import { drawKeyBar } from "../terminal/bars.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";

/** Shows what the client is doing until its request is answered. Resolves to false when the person gives up. */
export function waitForServer(terminal: Terminal, client: Client, request: Promise<unknown>): Promise<boolean> {
  return terminal.show<boolean>(({ finish, fail, redraw }) => {
    request.then(() => finish(true), fail);
    return {
      close: client.on("status", redraw),
      draw(canvas) {
        const words = client.status.state === "connected" ? "Entering the room…" : describeStatus(client.status);
        const lines = wrap(words, Math.min(70, canvas.width - 2));
        for (const [row, line] of lines.entries()) canvas.centered(((canvas.height - lines.length) >> 1) + row, line);
        drawKeyBar(canvas, [["Esc", "give up"]]);
      },
      key({ name }) {
        if (name !== "escape" && name !== "q") return;
        finish(false);
        // Nothing else takes back a request that is on its way. The next one connects again.
        client.close();
      },
    };
  });
}
