import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { PROTOCOL_VERSION } from "@arcade/protocol/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ServerError } from "./config/settings.js";
import { startServer } from "./index.js";
import { testServer } from "./testing/index.js";

const ROPE = { game: "rope", coaches: ["human", "human"] } as const;

/** Sends text that no HTTP client would, and resolves to the status. */
async function statusOf(server, head) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write(`${head}\r\nHost: localhost\r\n\r\n`);
  const [answer] = await once(socket, "data");
  socket.resetAndDestroy();
  return Number(answer.toString().split(" ")[1]);
}

test("it listens on loopback, and has no address to share", async () => {
  const server = await testServer();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(server.addresses).toEqual([]);
});

test("a public URL is the address to share", async () => {
  expect((await testServer({ publicUrl: "https://games.example/" })).addresses).toEqual(["https://games.example"]);
});

test.each([
  [{ host: "" }, "the host is empty"],
  [{ port: -1 }, "port -1"],
  [{ allowOrigins: ["games.example"] }, "an allowed origin must be a URL"],
  [{ publicUrl: "ftp://games.example" }, "the public URL must be a URL"],
  [{ settings: { maxRooms: -1 } }, "maxRooms must be a whole number"],
  [{ settings: { rooms: 1 } }, 'there is no setting "rooms"'],
  [{ settings: { closeBytes: 10 } }, "must be less than closeBytes"],
])("it will not start with %o", async (options, message) => {
  await expect(startServer(options)).rejects.toThrow(message);
});

test("a port in use gets one line that names it", async () => {
  const port = Number(new URL((await testServer()).url).port);
  const line = `port ${port} is in use: choose another with --port`;
  await expect(startServer({ port })).rejects.toEqual(new ServerError(line));
});

test("a page's origin must be the server's own or an allowed one", async () => {
  const server = await testServer({ allowOrigins: ["https://Friend.example/"] });
  for (const origin of [undefined, server.url, "https://friend.example"]) await server.person("Ada", { origin });
  for (const origin of ["http://other.example", "http://friend.example", "http://127.0.0.1:1", "null", "%"]) {
    await expect(server.raw({ origin })).rejects.toThrow("403");
  }
});

test.each([undefined, "LocalHost"])(
  "a foreign name that points at loopback (%s) is not the server's own",
  async (host) => {
    const rebound = { origin: "http://other.example", headers: { Host: "other.example" } };
    await expect((await testServer({ host })).raw(rebound)).rejects.toThrow("403");
  },
);

test.each([
  [{ trustProxy: true }, {}],
  [{ trustProxy: true, publicUrl: "https://games.example" }, {}],
  [{ trustProxy: true, publicUrl: "https://games.example" }, { "X-Forwarded-Host": "other.example" }],
])("with %o, a foreign name that points at the server is not its own (%o)", async (options, forwarded) => {
  const server = await testServer(options);
  const rebound = { origin: "http://other.example", headers: { Host: "other.example", ...forwarded } };
  await expect(server.raw(rebound)).rejects.toThrow("403");
  for (const origin of [server.url, options.publicUrl]) await server.person("Ada", { origin });
});

test.each(["h2c", "websocket"])("an offer to upgrade to %s is answered as a plain request", async (Upgrade) => {
  const { url } = await testServer();
  const [response] = await once(get(`${url}/healthz`, { headers: { Connection: "Upgrade", Upgrade } }), "response");
  expect([response.statusCode, await text(response)]).toEqual([200, "ok\n"]);
});

test("forwarding headers count only behind a trusted proxy, and then only its own entry", async () => {
  const headers = { "X-Forwarded-For": "192.0.2.66, 192.0.2.1", "X-Forwarded-Host": "games.example" };
  const [direct, proxied] = [await testServer(), await testServer({ trustProxy: true })];
  await expect(direct.raw({ headers, origin: "https://games.example" })).rejects.toThrow("403");
  await direct.person("Ada", { headers });
  await proxied.person("Ada", { headers, origin: "https://games.example" });
  expect((await direct.events.next("connected")).address).toBe("127.0.0.1");
  expect((await proxied.events.next("connected")).address).toBe("192.0.2.1");
});

test.each([
  ["José", "José"],
  ["Big Al", "Big Al"],
  ["李雷", "李雷"],
  ["<b>Al</b>{red-fg}", "<b>Al</b>{red-fg}"],
  ["\u001b[2JA\u009bl\u0000", "[2JAl"],
  ["\u202eAl\u2066", "Al"],
  ['A\n{"level":"x"}', 'A {"level":"x"}'],
])("%j is %j as a name, as chat, in the list and in the log", async (typed, shown) => {
  const server = await testServer();
  const [ada, bob] = [await server.raw(), await server.person("Bob")];
  expect((await ada.hello(typed)).name).toBe(shown);
  await ada.create(ROPE);
  ada.send({ type: "chat", text: typed });
  expect(await ada.next("chat")).toEqual({ type: "chat", from: shown, text: shown, number: 1 });
  bob.send({ type: "list" });
  expect((await bob.next("rooms")).rooms[0].host).toBe(shown);
  expect(server.log.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ msg: "joined", name: shown }),
  );
  for (const line of server.log) expect(line.trimEnd()).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("a huge name is cut, an invisible one replaced, and one past the size limit closed", async () => {
  const server = await testServer();
  expect((await (await server.raw()).hello("x".repeat(4000))).name).toBe("x".repeat(24));
  expect((await (await server.raw()).hello(`x${"\u0301".repeat(1900)}`)).name.length).toBeLessThanOrEqual(16);
  expect((await (await server.raw()).hello(" \u200b\u0007")).name).toBe("Player");
  const huge = await server.raw();
  huge.send({ type: "hello", version: PROTOCOL_VERSION, name: "x".repeat(100_000) });
  expect(await huge.closed).toBe(1009);
});

test.each([
  ["no mask", [0x81, 0x01, 0x78], 1002],
  ["an unknown opcode", [0x83, 0x80, 0, 0, 0, 0], 1002],
  ["a reserved bit", [0xc1, 0x80, 0, 0, 0, 0], 1002],
  ["no frame to continue", [0x80, 0x80, 0, 0, 0, 0], 1002],
  ["a false close code", [0x88, 0x82, 0, 0, 0, 0, 0, 1], 1002],
  ["broken UTF-8", [0x81, 0x82, 0, 0, 0, 0, 0xff, 0xfe], 1007],
  ["an absurd length", [0x81, ...Array(9).fill(0xff)], 1009],
  ["binary data", [0x82, 0x81, 0, 0, 0, 0, 7], 1008],
])("a frame with %s costs only its own connection", async (_, bytes, code) => {
  const server = await testServer();
  const [ada, bob] = [await server.person(), await server.person()];
  await bob.join(await ada.create(ROPE), true);
  bob.stream.write(Buffer.from(bytes));
  expect(await bob.closed).toBe(code);
  await ada.sync();
  expect(ada.of("left")).toEqual([]);
});

test("bad JSON, unknown types and bad numbers are each refused, and the game goes on", async () => {
  const server = await testServer();
  const ada = await server.person();
  await ada.create({ game: "agar", seats: 2 });
  const bad = [
    ...["", "{", "null", "[]", "7", "[".repeat(4000), '{"type":null}', '{"type":"constructor"}'],
    ...["NaN", "null", "1e999", "-1e300", '"1"'].map((dx) => `{"type":"act","dx":${dx},"dy":0}`),
    ...["-1", "1.5", "1e300"].flatMap((number) => [
      `{"type":"follow","target":${number}}`,
      `{"type":"ping","id":${number}}`,
      `{"type":"pick","trio":[${number},2,3]}`,
      `{"type":"create","game":"agar","seats":${number}}`,
    ]),
  ];
  for (const message of bad) ada.socket.send(message);
  ada.send({ type: "act", dx: -1e6, dy: -0.5, split: true });
  await ada.sync();
  expect(ada.of("refused")).toHaveLength(bad.length);
  const views = ada.of("view").length;
  await ada.next("view", () => ada.of("view").length > views + 1);
  expect(server.events.of("fault")).toEqual([]);
});

test("no sequence of well-formed messages makes a fault", async () => {
  const server = await testServer({ settings: { messageBurst: 10_000, entriesPerSecond: 1e6 } });
  const ada = await server.person();
  const number = fc.oneof(fc.integer({ min: -2, max: 6 }), fc.double());
  const game = fc.constantFrom("agar", "rope");
  const message = fc.record({
    type: fc.constantFrom(
      "hello",
      "list",
      "create",
      "join",
      "quick",
      "leave",
      "act",
      "follow",
      "aspect",
      "pick",
      "chat",
    ),
    ...{ game, dx: number, dy: number, target: number, trio: fc.array(number, { maxLength: 4 }) },
    ...{ room: fc.string(), text: fc.string({ unit: "binary" }), split: fc.boolean() },
  });
  for (const one of fc.sample(message, { seed: 7, numRuns: 400 })) {
    ada.send(one);
    await ada.sync();
  }
  expect(ada.of("joined").length).toBeGreaterThan(20);
  expect(server.events.of("fault")).toEqual([]);
});

test("a message out of turn is refused, and before the hello it closes", async () => {
  const server = await testServer();
  const [early, ada] = [await server.raw(), await server.person()];
  early.send({ type: "list" });
  expect(await early.closed).toBe(1008);
  ada.send({ type: "hello", version: PROTOCOL_VERSION, name: "Eve" });
  ada.send({ type: "chat", text: "anybody?" });
  ada.send({ type: "pick", trio: [1, 2, 3] });
  await ada.sync();
  expect([...early.of("refused"), ...ada.of("refused")].map(({ code }) => code)).toEqual(Array(4).fill("out-of-turn"));
});

test.each([
  [PROTOCOL_VERSION - 1, "update the client"],
  [PROTOCOL_VERSION + 1, "update the server"],
])("protocol %d is told to %s", async (version, advice) => {
  const ada = await (await testServer()).raw();
  ada.send({ type: "hello", version, name: "Ada" });
  await ada.closed;
  expect(ada.all).toMatchObject([{ code: "version", message: expect.stringContaining(advice) }]);
});

test("a malformed URL or request costs only its own connection", async () => {
  const server = await testServer();
  for (const path of ["/%", "//", "/%00", "/../../package.json", "/r/%/log", "/r/__proto__/log", "http://["]) {
    expect([400, 404]).toContain(await statusOf(server, `GET ${path} HTTP/1.1`));
    const upgrade = `GET ${path} HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket`;
    expect([400, 404]).toContain(await statusOf(server, upgrade));
  }
  expect(await statusOf(server, "GET /ws HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket")).toBe(400);
  expect(await statusOf(server, "POST /healthz HTTP/1.1")).toBe(405);
  expect(await statusOf(server, "nonsense")).toBe(400);
  await server.person();
});

test("closing tells the clients, and does not wait for one that never answers", async () => {
  const server = await testServer();
  const [ada, deaf] = [await server.person(), await server.person()];
  await deaf.join(await ada.create(ROPE));
  deaf.socket.pause();
  await server.close();
  expect(await ada.closed).toBe(1001);
  expect(ada.all.at(-1)).toEqual({ type: "shutdown" });
  expect(server.events.of("room-closed")).toHaveLength(1);
  await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
});

test("the real client says so when the server stops", async () => {
  const server = await testServer();
  const client = server.client();
  await client.create(ROPE);
  const status = new Promise((resolve) => client.on("status", resolve));
  await server.close();
  expect((await status).message).toContain("shut down");
});

test("it serves its health, and metrics of rooms, clients, ticks and bytes", async () => {
  const server = await testServer();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  const [ada] = [await server.person(), await server.person()];
  await ada.create({ game: "agar", seats: 2 });
  await server.events.next("tick");
  expect(await server.metric("arcade_rooms")).toBe(1);
  expect(await server.metric("arcade_clients")).toBe(2);
  for (const name of ["tick_seconds_count", "tick_late_seconds_count", "sent_bytes_total", "received_bytes_total"]) {
    expect(await server.metric(`arcade_${name}`)).toBeGreaterThan(0);
  }
});

test("the log gives away no token and no private room's code", async () => {
  const server = await testServer();
  const ada = await server.raw();
  const { token } = await ada.hello("Ada");
  const code = await ada.create({ ...ROPE, private: true });
  expect(server.log.map((line) => JSON.parse(line).msg)).toContain("room-opened");
  for (const secret of [token, code]) expect(server.log.join("")).not.toContain(secret);
});
