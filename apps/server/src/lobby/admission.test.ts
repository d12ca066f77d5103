import { expect, test } from "vitest";
import { from, testServer } from "../testing/index.js";
import { probesIn } from "../testing/probe.js";

const LARGE = { game: "agar", seats: 200, private: true } as const;
const TEN = { game: "agar", private: true } as const;
const ROPE = { game: "rope", coaches: ["human", "human"] } as const;
const [RIVAL, SCHOOL, HOME] = ["192.0.2.1", "192.0.2.2", "192.0.2.3"];

/** Its games have no rules, so that a full server costs a test nothing. */
const serverWith = (settings = {}, games = []) => testServer({ trustProxy: true, settings }, probesIn(games));

/** Makes rooms, one person to each, until one is refused. */
async function fill(server, room, findAddress) {
  for (const hosts = []; ; ) {
    const host = await server.person("Ada", from(findAddress(hosts.length)));
    host.send({ type: "create", ...room });
    await host.sync();
    const [refusal] = host.of("refused");
    if (refusal) return { hosts, refusal };
    hosts.push(host);
  }
}

const tokenOf = (client) => client.of("welcome")[0].token;
const codeOf = (client) => client.of("joined")[0].room.code;

test.each([
  ["loopback", () => "127.0.0.1"],
  ["many addresses", (count) => `198.51.100.${count}`],
])("a server that %s filled refuses a room in a sentence, and still lets a friend in", async (_, findAddress) => {
  const server = await serverWith();
  const large = await fill(server, LARGE, findAddress);
  const small = await fill(server, TEN, findAddress);
  expect(large.hosts.length).toBeLessThan(8);
  expect(small.refusal).toMatchObject({
    code: "too-many-rooms",
    message: expect.stringMatching(/^The server is full/),
  });
  const friend = await server.person("Bob", from(HOME));
  friend.send({ type: "quick", game: "agar" });
  expect((await friend.next("refused")).code).toBe("too-many-rooms");
  await friend.join(codeOf(large.hosts[0]));
});

test("a class of 30 fits beside an address that has taken its whole share", async () => {
  const server = await serverWith();
  expect((await fill(server, LARGE, () => RIVAL)).refusal.message).toMatch(/^Your address has its share/);
  await fill(server, TEN, () => RIVAL);
  const pupils = await Promise.all(Array.from({ length: 30 }, () => server.person("Pupil", from(SCHOOL))));
  await Promise.all(pupils.map((pupil) => pupil.create(TEN)));
  for (const pupil of pupils) pupil.send({ type: "chat", text: "here" });
  await Promise.all(pupils.map((pupil) => pupil.next("chat")));
});

test("watchers count, and so does a room that wakes when somebody joins it", async () => {
  const server = await serverWith({ maxLoad: 100 });
  const [ada, bob] = [await server.person(), await server.person()];
  const asleep = await ada.create(LARGE);
  ada.send({ type: "leave" });
  await ada.next("left");
  expect(await server.metric("arcade_load")).toBe(0);
  const running = await bob.create(LARGE);
  ada.send({ type: "join", room: asleep });
  expect((await ada.next("refused")).message).toContain("load limit of 100");
  for (let count = 0; count < 20; count++) {
    const watcher = await server.person();
    watcher.send({ type: "join", room: running, watch: true });
    await watcher.sync();
  }
  expect(server.events.of("refused")).toContainEqual({ type: "refused", code: "room-full" });
  expect(await server.metric("arcade_load")).toBeLessThanOrEqual(100);
});

test("somebody on a full server can trade their room for another", async () => {
  const server = await serverWith();
  const { hosts } = await fill(server, LARGE, () => "127.0.0.1");
  const first = await hosts[0].next("joined");
  expect(await hosts[0].create(LARGE)).not.toBe(first.room.code);
});

test("quick play passes over a room that is too costly to wake", async () => {
  const server = await serverWith({ maxLoad: 100 });
  const [ada, bob] = [await server.person(), await server.person()];
  await ada.create({ ...LARGE, private: false });
  await ada.create({ ...TEN, seats: 50 });
  bob.send({ type: "quick", game: "agar" });
  await bob.next("joined");
  expect(server.events.of("room-opened")).toHaveLength(3);
});

test("a room stands still while all its people are dropped, and others cannot take what they come back to", async () => {
  const server = await testServer({ trustProxy: true, settings: { maxLoad: 10 } });
  const [ada, bob] = [await server.person("Ada", from(HOME)), await server.person("Bob", from(RIVAL))];
  await ada.create(TEN);
  await server.events.next("tick");
  ada.socket.terminate();
  await server.events.next("load", ({ load }) => load === 0);
  const ticks = server.events.of("tick").length;
  bob.send({ type: "create", ...TEN });
  expect((await bob.next("refused")).code).toBe("too-many-rooms");
  expect(await server.metric("arcade_tick_seconds_count")).toBe(ticks);
  const back = await server.raw(from(HOME));
  expect((await back.hello("Ada", tokenOf(ada))).resumed).toBe(true);
  await back.next("view", () => back.of("view").length > 2);
});

test("rooms that were made and dropped, even from loopback, leave space for a class", async () => {
  const server = await serverWith();
  for (let count = 0; count < 10; count++) {
    const rival = await server.person();
    await rival.create(LARGE);
    rival.socket.terminate();
    await server.events.next("load", ({ load }) => load === 0);
  }
  expect((await fill(server, TEN, () => SCHOOL)).hosts.length).toBeGreaterThanOrEqual(30);
});

test("dropping and coming back gets an address no more than its share, and its token is kept for later", async () => {
  const server = await serverWith({ loadPerAddress: 100 });
  const [first, second] = [await server.person("A", from(RIVAL)), await server.person("B", from(RIVAL))];
  await first.create(LARGE);
  first.socket.terminate();
  await server.events.next("load", ({ load }) => load === 0);
  await second.create(LARGE);
  const early = await server.raw(from(RIVAL));
  early.send({ type: "hello", version: 1, name: "A", token: tokenOf(first) });
  expect(await early.closed).toBe(1013);
  second.send({ type: "leave" });
  await second.next("left");
  expect((await (await server.raw(from(RIVAL))).hello("A", tokenOf(first))).resumed).toBe(true);
});

test.each([
  [{ maxRooms: 3 }, "limit of 3 rooms."],
  [{ roomsPerAddress: 3 }, "limit of 3 rooms from one address."],
])("at %o a private room outlasts a series of later ones, and none in use gives way", async (settings, sentence) => {
  const server = await serverWith(settings);
  const [ada, rival, again] = await Promise.all([1, 2, 3].map(() => server.person("Ada", from(SCHOOL))));
  const room = await ada.create({ ...ROPE, private: true });
  ada.send({ type: "leave" });
  await ada.next("left");
  for (let count = 0; count < 6; count++) await rival.create({ ...ROPE, private: true });
  await again.create(ROPE);
  const late = await server.person("Ada", from(SCHOOL));
  late.send({ type: "create", ...ROPE });
  expect((await late.next("refused")).message).toContain(sentence);
  expect(await server.metric("arcade_rooms")).toBe(3);
  await ada.join(room);
});
