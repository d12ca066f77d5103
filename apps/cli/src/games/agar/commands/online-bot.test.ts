import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, type RoomRequest } from "@arcade/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { ARCADE, arcade, scratchFolder } from "../../../command/testing.js";
import { serveRooms } from "../../../online/testing/visitor.js";

vi.setConfig({ testTimeout: 30_000 });

/** Sends a bot to a new room, which Ada has made and sits in. */
async function sendBot(source: string, request: RoomRequest, ...args: string[]) {
  const { url } = await serveRooms({ resultSeconds: 1 });
  const ada = new Client({ url, name: "Ada", WebSocket });
  onTestFinished(() => ada.close());
  const { room } = await ada.create(request);
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "rover.mjs"), source);
  const command = [ARCADE, "join", `${url}/r/${room.code}`, "--bot", "rover.mjs", ...args];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

test("a bot steers on a server without a terminal, and leaves after its rounds", async () => {
  const rover = `let start;
    export default ({ camera: { x }, boardSize }) => {
      start ??= x;
      const way = start < boardSize / 2 ? 1 : -1;
      if (way * (x - start) > 5) console.log("moved");
      return { dx: 50 * way, dy: 0 };
    };`;
  expect(await sendBot(rover, { game: "agar", seats: 2, seconds: 1 }, "--rounds", "2")).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^Round 1: .* rover is number \d of 2.*\nRound 2: .*\n$/),
    stderr: expect.stringMatching(/^rover plays 2 rounds at http.*\nmoved/),
  });
});

test.each([
  [{ game: "agar", seats: 1 }, /no free seat/],
  [{ game: "rope" }, /a bot plays agar/],
])("a bot does not stay in the room %j", async (request, why) => {
  const outcome = await sendBot("export default () => ({ dx: 0, dy: 0 });", request);
  expect(outcome).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(why) });
});

test("a bot needs an address", () => {
  expect(arcade(["join", "--bot", "a.mjs"])).toMatchObject({ status: 2, stderr: expect.stringMatching(/address/) });
});
