import { once } from "node:events";
import { connect } from "node:net";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { from, testServer } from "../testing/index.js";
import { probesIn } from "../testing/probe.js";
import { findNetwork } from "./network.js";

const ROPE = { game: "rope", coaches: ["human", "human"] } as const;
const [RIVAL, OTHER] = [from("192.0.2.1"), from("192.0.2.2")];
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

// A window of the limits on rates lasts until its timer fires, which on a slow machine would be in mid-test.
const { penalty } = RateLimiterMemory.prototype;
beforeEach(() => {
  vi.spyOn(RateLimiterMemory.prototype, "penalty").mockImplementation(function (key, points) {
    return penalty.call(this, key, points, { customDuration: 600 });
  });
});

async function visit(server, room, watch, name = "Rival") {
  const rival = await server.person(name, RIVAL);
  return Object.assign(rival, { place: await rival.join(room, watch) });
}

async function drop(server, client) {
  const reports = server.events.of("load").length;
  client.socket.terminate();
  await server.events.next("load", () => server.events.of("load").length > reports);
}

test.each([
  ["192.0.2.1", "192.0.2.1"],
  ["::ffff:192.0.2.1", "192.0.2.1"],
  ["::FFFF:c000:201", "192.0.2.1"],
  ["2001:db8:0:7:a:b:c:d", "2001:db8:0:7::/64"],
  ["2001:0DB8:0000:0007::1", "2001:db8:0:7::/64"],
  ["fe80::1%br-0", "fe80::/64"],
  ["64:ff9b::c000:201", "64:ff9b::c000:201"],
  ["::1", "::1"],
])("%s counts as %s", (address, network) => expect(findNetwork(address)).toBe(network));

test.each([
  ["2001:db8::1", "[2001:db8::ffff:2]:4711"],
  ["192.0.2.1:4711", "::ffff:192.0.2.1"],
])("behind a proxy, %s and %s have one share", async (one, other) => {
  const server = await testServer({ trustProxy: true, settings: { maxPerAddress: 1 } });
  await server.person("Ada", from(one));
  expect(await (await server.raw(from(other))).closed).toBe(1013);
  await server.person("Bob", from("2001:db8:0:1::1"));
});

test("an address that connects in a loop is refused in a sentence, and no longer logged", async () => {
  const server = await testServer({ trustProxy: true });
  await times(192, () => server.raw(RIVAL));
  const late = await server.raw(RIVAL);
  expect(await late.closed).toBe(1013);
  expect(late.of("refused")[0].message).toContain("connecting too often");
  expect(server.events.of("connected")).toHaveLength(192);
  await server.person("Bob", OTHER);
});

test("a new connection does not reset the limits on making and joining rooms, which are apart", async () => {
  const server = await testServer({ trustProxy: true }, probesIn([]));
  const room = await (await server.person("Ada", OTHER)).create(ROPE);
  async function successes(request) {
    let count = 0;
    for (let connection = 0; connection < 15; connection++) {
      const rival = await server.person("Rival", RIVAL);
      for (let entry = 0; entry < 10; entry++) rival.send(request);
      rival.send({ type: "leave" });
      await rival.sync();
      count += rival.of("joined").length;
    }
    return count;
  }
  expect(await successes({ type: "create", game: "agar", seats: 200 })).toBeLessThan(10);
  expect(await successes({ type: "join", room })).toBe(128);
});

test("a new connection does not reset the wait between chat lines", async () => {
  const server = await testServer({ trustProxy: true, settings: { chatSeconds: 600 } });
  const ada = await server.person("Ada", OTHER);
  const room = await ada.create({ game: "agar" });
  for (let count = 0; count < 3; count++) {
    const rival = await visit(server, room, true);
    rival.send({ type: "chat", text: "again" });
    await rival.sync();
    await drop(server, rival);
  }
  ada.send({ type: "chat", text: "hush" });
  await ada.sync();
  expect(ada.of("chat").flatMap(({ from, text }) => (from ? text : []))).toEqual(["again", "hush"]);
});

test("a class can all chat at once in one room, but an address cannot go on and on", async () => {
  const server = await testServer({ trustProxy: true, settings: { chatSeconds: 0.001 } }, probesIn([]));
  const room = await (await server.person("Ada", OTHER)).create(ROPE);
  const pupils = await times(30, () => visit(server, room, true));
  const refusals = [];
  for (let round = 0; round < 3; round++) {
    for (const pupil of pupils) pupil.send({ type: "chat", text: "here" });
    await Promise.all(pupils.map((pupil) => pupil.sync()));
    refusals.push(server.events.of("refused").length);
  }
  expect(refusals).toEqual([0, 0, 90 - 64]);
});

test.each([
  ["Ada", "Ada (2)"],
  ["ADA", "ADA (2)"],
  ["Ａ\u200dda", "Ａ\u200dda (2)"],
  ["Adam", "Adam"],
])("in Ada's room, %s chats as %s, and elsewhere under their own name", async (name, shown) => {
  const server = await testServer({ trustProxy: true, settings: { chatSeconds: 0.001 } }, probesIn([]));
  const rival = await visit(server, await (await server.person("Ada")).create(ROPE), true, name);
  rival.send({ type: "chat", text: "it is me" });
  expect((await rival.next("chat")).from).toBe(shown);
  await rival.create(ROPE);
  expect(server.events.of("joined").at(-1).name).toBe(name);
});

test("a name that is numbered stays within the length of a name", async () => {
  const server = await testServer({ trustProxy: true }, probesIn([]));
  const name = "x".repeat(24);
  await visit(server, await (await server.person(name)).create(ROPE), true, name);
  expect(server.events.of("joined").at(-1).name).toBe(`${"x".repeat(20)} (2)`);
});

test.each([
  ["seats", {}, false, "player"],
  ["places", { maxPeople: 10 }, true, "watcher"],
])("joining and dropping does not keep friends from the %s of a room", async (_, settings, watch, role) => {
  const server = await testServer({ trustProxy: true, settings });
  const room = await (await server.person("Ada", OTHER)).create({ game: "agar" });
  for (let count = 0; count < 9; count++) await drop(server, await visit(server, room, watch));
  for (let count = 0; count < 8; count++) expect((await visit(server, room, watch, "Friend")).place.role).toBe(role);
});

test("people who had been playing keep their seats when their router drops them all", async () => {
  const server = await testServer({ trustProxy: true });
  const room = await (await server.person("Ada", OTHER)).create({ game: "agar", seats: 3 });
  const pupils = await times(2, () => visit(server, room, false));
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + 31_000);
  onTestFinished(() => clock.mockRestore());
  for (const pupil of pupils) await drop(server, pupil);
  expect((await visit(server, room, false)).place.role).toBe("watcher");
});

test("a flood of requests for the list gets a few answers, however many connections it uses", async () => {
  const server = await testServer({ trustProxy: true, settings: { listSeconds: 600 } });
  const rivals = await times(40, () => server.person("Rival", RIVAL));
  const flood = (rival) => {
    for (let count = 0; count < 20; count++) rival.send({ type: "list" });
    return rival.sync();
  };
  await flood(rivals[0]);
  expect(rivals[0].of("rooms")).toHaveLength(5);
  await Promise.all(rivals.map(flood));
  expect(rivals.flatMap((rival) => rival.of("rooms"))).toHaveLength(128);
});

test("a request for the list that came too fast is answered at the next update", async () => {
  const ada = await (await testServer({ settings: { listSeconds: 0.5 } })).person();
  for (let count = 0; count < 6; count++) ada.send({ type: "list" });
  await ada.next("rooms", () => ada.of("rooms").length === 6);
});

test("an address that downloads in a loop is told to wait, while health checks and others are answered", async () => {
  const server = await testServer({ trustProxy: true }, probesIn([]));
  const room = await (await server.person()).create(ROPE);
  const status = async (path, address) => (await fetch(server.url + path, address)).status;
  for (let count = 0; count < 128; count++) expect(await status(`/r/${room}/log`, RIVAL)).toBe(200);
  expect(await status(`/r/${room}/log`, RIVAL)).toBe(429);
  expect(await status("/healthz", RIVAL)).toBe(200);
  expect(await status(`/r/${room}/log`, OTHER)).toBe(200);
});

test("an address cannot hold the server's sockets by saying nothing on them", async () => {
  const server = await testServer({ settings: { maxPerAddress: 1 } });
  const sockets = [];
  for (let count = 0; count < 8; count++) {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").resume();
    sockets.push(socket);
    await once(socket, "connect");
  }
  await once(sockets[7], "close");
  expect(sockets.filter(({ closed }) => closed)).toHaveLength(1);
});
