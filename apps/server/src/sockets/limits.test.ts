import { once } from "node:events";
import { expect, test } from "vitest";
import { parseServerSettings } from "../config/settings.js";
import { from, testServer } from "../testing/index.js";
import { probesIn } from "../testing/probe.js";

const ROPE = { game: "rope", coaches: ["human", "human"] } as const;

test("the defaults are the promised limits", () => {
  expect(parseServerSettings()).toMatchObject({
    messageBytes: 4096,
    messagesPerSecond: 60,
    messageBurst: 120,
    helloSeconds: 5,
    pingSeconds: 3,
    missedPings: 2,
    skipBytes: 65_536,
    closeBytes: 1_048_576,
    maxRooms: 200,
    maxPeople: 200,
    maxConnections: 2000,
    maxPerAddress: 64,
    nameLength: 24,
    chatLength: 200,
    chatSeconds: 1,
    graceSeconds: 30,
    emptySeconds: 60,
  });
});

test("a message of 4 KiB is read, and one byte more closes with 1009", async () => {
  const ada = await (await testServer()).person();
  ada.socket.send('{"type":"ping","id":1}'.padEnd(4096));
  await ada.next("pong");
  ada.socket.send('{"type":"ping","id":2}'.padEnd(4097));
  expect(await ada.closed).toBe(1009);
  expect(ada.of("pong")).toHaveLength(1);
});

test("a message cannot pass the size limit in fragments", async () => {
  const ada = await (await testServer()).person();
  for (let part = 0; part < 5; part++) ada.socket.send("x".repeat(1000), { fin: false });
  expect(await ada.closed).toBe(1009);
});

test("compression is not agreed to", async () => {
  const ada = await (await testServer()).person("Ada", { perMessageDeflate: true });
  expect(ada.socket.extensions).toBe("");
});

test("messages past the burst are dropped, and a flood that goes on is closed", async () => {
  const server = await testServer({ settings: { messagesPerSecond: 0.001 } });
  const [ada, bob] = [await server.person(), await server.person()];
  for (let id = 0; id < 1000; id++) ada.send({ type: "ping", id });
  expect(await ada.closed).toBe(1008);
  // Her hello was the burst's first message.
  expect(ada.of("pong")).toHaveLength(119);
  expect(ada.of("refused")).toMatchObject([{ code: "too-fast" }]);
  await bob.sync();
});

test("a client that was briefly too fast is served again", async () => {
  const ada = await (await testServer({ settings: { messageBurst: 5 } })).person();
  for (let id = 0; id < 100; id++) ada.send({ type: "ping", id });
  const again = setInterval(() => ada.send({ type: "ping", id: 100 }), 20);
  await ada.next("pong", ({ id }) => id === 100).finally(() => clearInterval(again));
  expect(ada.of("pong").length).toBeLessThan(100);
  expect(ada.of("refused")).toEqual([]);
});

test.each(["ping", "pong"] as const)("a flood of %s frames is closed like any other", async (frame) => {
  const ada = await (await testServer()).person();
  for (let count = 0; count < 2000; count++) ada.socket[frame]();
  expect(await ada.closed).toBe(1008);
});

test("a client that sends no first message is closed, and one that did stays", async () => {
  const server = await testServer({ settings: { helloSeconds: 0.4 } });
  const ada = await server.person();
  const silent = await server.raw();
  silent.socket.ping();
  expect(await silent.closed).toBe(1008);
  expect(silent.of("refused")[0].message).toContain("0.4 s");
  await ada.sync();
});

test("two unanswered pings count as a drop, and answered ones do not", async () => {
  const server = await testServer({ settings: { pingSeconds: 0.15 } });
  const ada = await server.person();
  const deaf = await server.raw({ autoPong: false });
  let pings = 0;
  deaf.socket.on("ping", () => pings++);
  const { token } = await deaf.hello("Bob");
  await deaf.create(ROPE);
  expect(await deaf.closed).toBe(1006);
  expect(pings).toBe(2);
  await once(ada.socket, "ping");
  expect((await (await server.raw()).hello("Bob", token)).resumed).toBe(true);
});

test("a client that stops reading has its views skipped until it reads again", async () => {
  const games = [];
  const ada = await (await testServer({ settings: { missedPings: 1000 } }, probesIn(games))).person();
  await ada.create(ROPE);
  const [member] = games[0].members;
  ada.socket.pause();
  let sent = 0;
  for (; member.connection?.ready && sent < 10_000; sent++) member.connection.write(new Uint8Array(16_384));
  expect(member).toMatchObject({ connection: { ready: false }, connected: true });
  ada.socket.resume();
  await ada.sync();
  expect(member.connection?.ready).toBe(true);
  expect(ada.of("view")).toHaveLength(sent);
});

test("a client that stops reading holds at most 1 MiB of the server's memory, then is closed", async () => {
  const games = [];
  const server = await testServer({ settings: { missedPings: 1000 } }, probesIn(games));
  const ada = await server.person();
  await ada.create(ROPE);
  const [member] = games[0].members;
  ada.socket.pause();
  const line = { type: "chat", from: null, text: "x".repeat(16_384) };
  for (let sent = 0; member.connection?.ready && sent < 10_000; sent++) member.send(line);
  let held = 0;
  for (; member.connected && held < 1000; held++) member.send(line);
  // From 64 KiB to 1 MiB is 60 such lines, and the one after them finds the limit passed.
  expect(held).toBeGreaterThanOrEqual(59);
  expect(held).toBeLessThanOrEqual(62);
  expect((await server.events.next("disconnected")).reason).toBe("too many unsent bytes");
  ada.socket.resume();
  expect(await ada.closed).toBe(1006);
});

test("a room past the limit is refused by name, unless an empty one can give way", async () => {
  const server = await testServer({ settings: { maxRooms: 1 } });
  const [ada, bob] = [await server.person(), await server.person()];
  await ada.create(ROPE);
  bob.send({ type: "create", ...ROPE });
  expect(await bob.next("refused")).toMatchObject({
    code: "too-many-rooms",
    message: expect.stringContaining("limit of 1 room"),
  });
  ada.send({ type: "leave" });
  await ada.next("left");
  await bob.create(ROPE);
  expect(await server.metric("arcade_rooms")).toBe(1);
});

test("a client that changes rooms in a loop is refused, and keeps the room that it has", async () => {
  const server = await testServer({ settings: { entriesPerSecond: 0.001 } });
  const ada = await server.person();
  for (let count = 0; count < 50; count++) ada.send({ type: "create", ...ROPE });
  await ada.sync();
  expect(ada.of("refused")).toHaveLength(40);
  expect(await server.metric("arcade_rooms")).toBe(10);
  expect(await server.metric("arcade_people")).toBe(1);
});

test("a person past a room's limit is refused by name, watcher or not", async () => {
  const server = await testServer({ settings: { maxPeople: 2 } });
  const [ada, bob, cy] = [await server.person(), await server.person(), await server.person()];
  const room = await ada.create(ROPE);
  await bob.join(room, true);
  cy.send({ type: "join", room, watch: true });
  expect(await cy.next("refused")).toMatchObject({
    code: "room-full",
    message: expect.stringContaining("limit of 2 people"),
  });
  expect((await bob.join(room)).role).toBe("player");
});

test.each([
  [{ maxConnections: 2 }, "limit of 2 connections."],
  [{ maxPerAddress: 2 }, "limit of 2 connections from one address."],
])("a connection past %o is refused by name, until another has gone", async (settings, sentence) => {
  const server = await testServer({ settings });
  const [ada] = [await server.person(), await server.person()];
  const third = await server.raw();
  expect(await third.closed).toBe(1013);
  expect(third.of("refused")).toMatchObject([
    { code: "too-many-connections", message: expect.stringContaining(sentence) },
  ]);
  ada.socket.terminate();
  await server.events.next("disconnected", ({ client }) => client === 1);
  await server.person();
});

test("by default an address may have 64 connections, and loopback any number", async () => {
  const server = await testServer({ trustProxy: true });
  await Promise.all(Array.from({ length: 70 }, () => server.person()));
  await Promise.all(Array.from({ length: 64 }, () => server.person("Ada", from("192.0.2.1"))));
  expect(await (await server.raw(from("192.0.2.1"))).closed).toBe(1013);
  await server.person("Bob", from("192.0.2.2"));
});

test("names and chat lines are cut to length in characters as a person counts them", async () => {
  const ada = await (await testServer()).raw();
  expect((await ada.hello("👩‍👩‍👧".repeat(100))).name).toBe("👩‍👩‍👧".repeat(24));
  await ada.create(ROPE);
  ada.send({ type: "chat", text: "e\u0301".repeat(500) });
  expect((await ada.next("chat", ({ from }) => from !== null)).text).toBe("e\u0301".repeat(200));
});

test("a chat line that comes too soon is dropped with a notice to its sender alone", async () => {
  const server = await testServer({ settings: { chatSeconds: 600 } });
  const [ada, bob] = [await server.person(), await server.person("Bob")];
  await bob.join(await ada.create(ROPE), true);
  for (const text of ["one", "two"]) ada.send({ type: "chat", text });
  expect((await ada.next("refused")).code).toBe("chat-too-fast");
  bob.send({ type: "chat", text: "three" });
  await bob.sync();
  expect(bob.of("chat").map(({ from, text }) => `${from}: ${text}`)).toEqual(["Ada: one", "Bob: three"]);
  expect(bob.of("refused")).toEqual([]);
});
