import { expect, test } from "vitest";
import { testServer } from "../testing/index.js";
import { probesIn } from "../testing/probe.js";

const ROPE = { game: "rope", coaches: ["human", "human"] } as const;

test("the list follows the public rooms, and a private one is reached by its code alone", async () => {
  const server = await testServer();
  const [ada, bob, cy] = [await server.person(), await server.person("Bob"), await server.person()];
  cy.send({ type: "list" });
  expect((await cy.next("rooms")).rooms).toEqual([]);
  const secret = await ada.create({ ...ROPE, private: true });
  const code = await bob.create(ROPE);
  expect((await cy.next("rooms")).rooms).toEqual([
    { ...ROPE, code, host: "Bob", private: false, seats: 2, players: 1, watchers: 0 },
  ]);
  expect(secret).toMatch(/^\w{20}$/);
  cy.send({ type: "join", room: secret.slice(0, 6) });
  expect((await cy.next("refused")).code).toBe("no-such-room");
  await cy.join(secret, true);
  expect((await ada.next("room")).room.watchers).toBe(1);
});

test("quick play joins the fullest public room of its game that has a seat, else makes one", async () => {
  const server = await testServer();
  async function roomWith(people, options) {
    const code = await (await server.person()).create({ game: "agar", ...options });
    for (let count = 1; count < people; count++) await (await server.person()).join(code);
    return code;
  }
  await roomWith(1, { seats: 4 });
  const fullest = await roomWith(2, { seats: 4 });
  await roomWith(3, { seats: 3 });
  await roomWith(3, { seats: 4, private: true });
  expect(await server.client().quick("agar")).toMatchObject({ role: "player", room: { code: fullest } });
  expect(await server.client().quick("rope")).toMatchObject({ role: "player", room: { game: "rope", players: 1 } });
});

test.each(["agar", "rope"] as const)("two who ask for quick play of %s at once meet in one room", async (game) => {
  const server = await testServer();
  const [ada, bob] = await Promise.all([server.client().quick(game), server.client().quick(game)]);
  expect(ada.room.code).toBe(bob.room.code);
});

test("an empty room stops ticking, and then closes", async () => {
  const server = await testServer({ settings: { emptySeconds: 0.2 } });
  const ada = await server.person();
  const room = await ada.create({ game: "agar", seats: 2 });
  await server.events.next("tick");
  ada.send({ type: "leave" });
  await server.events.next("room-closed");
  const types = server.events.all.map(({ type }) => type);
  expect(types.lastIndexOf("tick")).toBeLessThan(types.indexOf("left"));
  ada.send({ type: "join", room });
  expect((await ada.next("refused")).code).toBe("no-such-room");
  expect(await server.metric("arcade_rooms")).toBe(0);
});

test("an empty room that is entered again stays open", async () => {
  const server = await testServer({ settings: { emptySeconds: 0.2 } });
  const [ada, bob] = [await server.person(), await server.person()];
  await ada.join(await ada.create(ROPE));
  const left = await bob.create(ROPE);
  bob.send({ type: "leave" });
  expect((await server.events.next("room-closed")).room).toBe(left);
});

test.each(["admit", "greet", "receive", "log", "remove", "a timer"])(
  "an exception in %s closes that room alone",
  async (where) => {
    const games = [];
    const server = await testServer({}, probesIn(games));
    const [ada, bob, cy] = [await server.person(), await server.person(), await server.person()];
    const [room, other] = [await ada.create(ROPE), await cy.create(ROPE)];
    games[0].throwsIn = where;
    bob.send({ type: "join", room });
    bob.send({ type: "act", dx: 1, dy: 1 });
    bob.send({ type: "leave" });
    await bob.sync();
    await fetch(`${server.url}/r/${room}/log`);
    if (where === "a timer") games[0].host.fail(new Error("a timer broke"));

    expect((await ada.next("left")).reason).toBe("error");
    expect((await ada.join(other)).room.players).toBe(2);
    expect(cy.of("left")).toEqual([]);
    expect(await server.metric("arcade_people")).toBe(2);
    expect(server.log.filter((line) => line.includes(`${where} broke`))).toHaveLength(1);
  },
);

test("a game that throws as it closes is gone all the same", async () => {
  const games = [];
  const server = await testServer({}, probesIn(games));
  await (await server.person()).create(ROPE);
  games[0].throwsIn = "close";
  games[0].host.fail(new Error("broke"));
  expect(await server.metric("arcade_rooms")).toBe(0);
});

test("a game that cannot be made is refused", async () => {
  const server = await testServer({}, () => {
    throw new Error("broke");
  });
  await expect(server.client().create(ROPE)).rejects.toMatchObject({ code: "unavailable" });
  expect(await server.metric("arcade_rooms")).toBe(0);
});

test("a room's log is a download in plain text", async () => {
  const server = await testServer({}, probesIn([]));
  const room = await (await server.person()).create(ROPE);
  const response = await fetch(`${server.url}/r/${room}/log`);
  expect(await response.text()).toBe("a log");
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/plain; charset=utf-8",
    "content-disposition": `attachment; filename="rope-${room}.log"`,
    "x-content-type-options": "nosniff",
  });
  expect((await fetch(`${server.url}/r/gone/log`)).status).toBe(404);
});

test("a private room outlasts an empty public one, and a code in capitals finds it", async () => {
  const server = await testServer({ settings: { emptySeconds: 0.01 } });
  const ada = await server.person();
  const secret = await ada.create({ ...ROPE, private: true });
  const code = await ada.create(ROPE);
  ada.send({ type: "leave" });
  expect((await server.events.next("room-closed")).room).toBe(code);
  const bob = server.client("Bob");
  expect(await bob.peek(secret.toUpperCase())).toMatchObject({ code: secret, host: "Ada", players: 0 });
  await expect(bob.peek(code)).rejects.toMatchObject({ code: "no-such-room" });
  expect((await bob.join(secret.toUpperCase())).side).toBe(1);
});

test("the next rope match does not wait for a coach who has dropped", async () => {
  const server = await testServer({ settings: { ropePace: 10_000, pickSeconds: 0.001 } });
  const [ada, bob] = [await server.person(), await server.person("Bob")];
  const code = await ada.create(ROPE);
  bob.send({ type: "join", room: code });
  bob.send({ type: "ready", ready: false });
  expect((await ada.next("rope-status", ({ phase }) => phase === "over")).waitingFor).toEqual([2]);
  bob.socket.terminate();
  await ada.next("rope-status", ({ phase, finished }) => phase === "playing" && finished.length === 1);
});

test("a coach who comes back gets their choice again, and word of a time-out that they may have missed", async () => {
  const server = await testServer({ settings: { pickSeconds: 1 } });
  const ada = await server.person();
  await ada.create({ game: "rope" });
  await ada.next("rope-pick");
  await ada.next("rope-pick");
  ada.send({ type: "draft", chosen: [4, 2] });
  await ada.sync();
  const back = await server.raw();
  await back.hello("Ada", ada.of("welcome")[0].token);
  expect((await back.next("chat")).text).toMatch(/^Time ran out.*game 1, trial 1/);
  expect((await back.next("rope-pick")).chosen).toEqual([4, 2]);
});
