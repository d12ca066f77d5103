import { makeQrCode } from "@arcade/play/common";
import { startServer } from "@arcade/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { delayingProxy } from "./testing/delaying-proxy.js";
import { serveRooms, Visitor } from "./testing/visitor.js";

vi.setConfig({ testTimeout: 30_000 });

const GAMES = [
  { game: "agar", seats: 2 },
  { game: "rope", coaches: ["human", "human"] },
] as const;

test.each(GAMES)("markup and escapes in names and chat stay text in a $game room", async (room) => {
  const { url } = await serveRooms();
  const ada = await new Visitor(url, "Ada").enter((client) => client.create(room));
  const other = await new Visitor(url, "{bold}<b>\x1b]0;x\x07李雷").enter((client) => client.join(ada.code));
  other.client.chat("{red-fg}hi{/} \x1b[5m\u202e<i>");
  await ada.sees("{bold}<b>]0;x李雷: {red-fg}hi{/} [5m<i>");
  for (const sequence of ["\x1b]0;x", "\x07", "\x1b[5m", "\u202e"]) expect(ada.written).not.toContain(sequence);
});

test("a chat line that the server refuses gets a notice", async () => {
  const { url } = await serveRooms({ chatSeconds: 60 });
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ game: "agar" }));
  const refused = ada.client.next("refused");
  await ada.press("t", "one", "enter", "t", "two", "enter");
  const screen = await ada.sees((await refused).message.slice(0, 30));
  expect(screen).toContain("Ada: one");
  expect(screen).not.toContain("Ada: two");
});

test.each(GAMES)("a $game room says that the server has stopped, and waits until that is read", async (room) => {
  const server = await serveRooms();
  const ada = await new Visitor(server.url, "Ada").enter((client) => client.create(room));
  await ada.sees("t chat");
  await server.close();
  expect(await ada.sees("The game has stopped")).toContain("The server has shut down, and its rooms have ended.");
  expect(await ada.press("left", "space")).toMatch(/The game has stopped.*Enter back to the lobby/s);
  await ada.press("enter");
  await ada.played;
});

test("a lost connection shows a banner and keeps a typed line, and then play goes on", async () => {
  const line = await delayingProxy((await serveRooms()).url, { delayMs: 0, jitterMs: 0 });
  const ada = await new Visitor(line.url, "Ada").enter((client) => client.create({ game: "agar", seats: 1 }));
  await ada.sees("t chat");
  await ada.press("t", "still here");
  line.cut();
  await ada.sees("Reconnecting…");
  await ada.press("enter");
  expect(await ada.sees("That was not sent")).toContain("Say: still here");
  line.mend();
  await ada.sees((screen) => !screen.includes("Reconnecting…") && /▸ 1 Ada/.test(screen));
  await ada.press("enter");
  await ada.sees("Ada: still here");
});

test("q leaves at once while the client reconnects", async () => {
  const line = await delayingProxy((await serveRooms()).url, { delayMs: 0, jitterMs: 0 });
  const ada = await new Visitor(line.url, "Ada").enter((client) => client.create({ game: "agar" }));
  line.cut();
  await ada.sees("Reconnecting…");
  await ada.press("q");
  await ada.played;
  expect(ada.client.state).toBeNull();
});

test("a room that is gone once the connection is back says so", async () => {
  const server = await serveRooms();
  const line = await delayingProxy(server.url, { delayMs: 0, jitterMs: 0 });
  const ada = await new Visitor(line.url, "Ada").enter((client) => client.create({ game: "agar" }));
  line.cut();
  await server.close();
  const restarted = await startServer({ port: Number(new URL(server.url).port) });
  onTestFinished(() => restarted.close());
  line.mend();
  expect(await ada.sees("The room is gone")).toContain("Enter back to the lobby");
});

test.each(GAMES)("a watcher of a full $game room is told so, and takes a seat once one is free", async (room) => {
  const { url } = await serveRooms();
  const ada = await new Visitor(url, "Ada").enter((client) => client.create(room));
  const bob = await new Visitor(url, "Bob").enter((client) => client.join(ada.code));
  const eve = await new Visitor(url, "Eve").enter((client) => client.join(ada.code));
  await eve.sees("You are watching: the room is full.");
  await eve.press("j");
  await eve.sees("No seat is free");
  bob.client.leave();
  await eve.sees(/A seat is free. Press j to take it.*j take a seat/s);
  await eve.press("j");
  await ada.sees("Eve has taken a seat.");
  await eve.sees((screen) => eve.client.state.role === "player" && !screen.includes("j take a seat"));
});

test.each(GAMES)("a $game room has a help sheet and an invitation, which any key closes", async (room) => {
  const { url } = await serveRooms();
  const ada = await new Visitor(url, "Ada").enter((client) => client.create({ ...room, private: true }));
  await ada.sees("? help");
  await ada.press("?");
  await ada.sees(/wins.*invite: the room's link as a QR code.*q +leave/s);
  await ada.press("q", "i");
  const rows = (await ada.sees("Scan the code")).split("\n");
  const left = rows.find((row) => row.includes("█▀▀▀▀▀█")).indexOf("█");
  const expected = makeQrCode(`${url}/r/${ada.code}`);
  const shown = rows.slice(rows.findIndex((row) => row.includes("█▀▀▀▀▀█"))).flatMap((row) => {
    const cells = [...row.padEnd(80).slice(left, left + expected.length)];
    return ["▀█", "▄█"].map((dark) => cells.map((cell) => dark.includes(cell)));
  });
  expect(shown.slice(0, expected.length)).toEqual(expected);
  await ada.press("q");
  await ada.sees("? help");
});
