import { expect, test } from "vitest";
import { testServer } from "../testing/index.js";
import { findSpareRoom } from "./spare-room.js";

/** An empty private room whose maker stayed so many seconds, and went so many ago. */
function room(name, stayed, { address = "school", ago = 1, ...rest } = {}) {
  const idleSinceMs = performance.now() - ago * 1000;
  const openedMs = idleSinceMs - stayed * 1000;
  const creator = { ownName: name };
  return { address, creator, occupants: [], info: { private: true }, linkUsed: false, openedMs, idleSinceMs, ...rest };
}

const series = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test.each([
  ["at once", () => room("Loop", 0)],
  ["at once, under new names", (index) => room(`Loop ${index}`, 0)],
  ["by dropping", () => room("Loop", 0, { occupants: [{ connected: false }] })],
  ["after a while", () => room("Loop", 20)],
])("a client that makes rooms and goes %s loses its latest, and no classmate's link", (_, make) => {
  const loop = series(4, make);
  expect(findSpareRoom([room("Ada", 8), ...loop, room("Bob", 8)], {})).toBe(loop[3]);
});

test("links that may be on their way stay, until one has been empty for five minutes", () => {
  const links = [room("Ada", 0), ...series(3, () => room("Guest", 8)), room("Ada", 0, { linkUsed: true })];
  expect(findSpareRoom(links, {})).toBeUndefined();
  const stale = room("Cy", 8, { ago: 301 });
  expect(findSpareRoom([...links, stale], {})).toBe(stale);
});

test("after a loop has filled the server with private rooms, a link still works and quick play starts", async () => {
  const server = await testServer({ settings: { maxRooms: 4 } });
  const codes = [];
  for (const name of ["Ada", ...series(8, () => "Loop")]) {
    const maker = await server.person(name);
    codes.push(await maker.create({ game: "agar", private: true }));
    maker.send({ type: "leave" });
    await maker.next("left");
  }
  expect((await server.client().quick("agar")).role).toBe("player");
  expect((await server.client().join(codes[0])).room.host).toBe("Ada");
});
