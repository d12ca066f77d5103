import { Match } from "@arcade/agar-engine";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { JOINED, ROOM, ROUND, scriptedClient } from "../testing.js";
import { ViewEncoder } from "../views/encoding/encoder.js";
import { Client } from "./client.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
const NO_ROOM = { type: "refused", code: "no-such-room", message: "No such room." };
const LEFT = { type: "left", reason: "left", message: "Bye." };

async function playing(options = {}) {
  const rig = scriptedClient(options);
  const joining = rig.client.quick("agar");
  rig.socket().welcome("t1");
  rig.socket().say(JOINED, ROUND);
  await joining;
  return rig;
}

test("the latest aspect goes out once, with a view, and again after a reconnect", async () => {
  const { client, socket } = await playing();
  const match = new Match({ seed: 1, seats: 2 });
  const twoViews = () => {
    const encoder = new ViewEncoder();
    for (const _ of [1, 2]) socket().fire("message", encoder.encode(match, "leader").slice().buffer);
    return socket().said.filter(({ type }) => type === "aspect");
  };
  for (const aspect of [1.5, 0.75, 0, NaN, Infinity]) client.setAspect(aspect);
  expect(twoViews()).toEqual([{ type: "aspect", aspect: 0.75 }]);
  const lost = socket();
  lost.close();
  await pass(1000);
  expect(socket()).not.toBe(lost);
  socket().welcome("t1", [JOINED, ROUND]);
  expect(twoViews()).toEqual([{ type: "aspect", aspect: 0.75 }]);
});

describe("connecting", () => {
  test("a first connection that fails is not tried again, and the error names the server", async () => {
    const { client, socket } = scriptedClient();
    const connecting = client.connect();
    socket().close();
    await expect(connecting).rejects.toThrow("Cannot reach a server at http://one.test.");
    expect([client.status.state, vi.getTimerCount()]).toEqual(["closed", 0]);
  });

  test("a server that talks but never says welcome is given up", async () => {
    const { client, socket } = scriptedClient();
    const refused = expect(client.connect()).rejects.toThrow("not answering");
    for (let second = 0; second < 6; second++) {
      socket().say({ type: "weather" });
      await pass(1000);
    }
    await refused;
  });

  test("a saved token has won the seat back by the time that connect resolves", async () => {
    const { client, socket } = scriptedClient({ token: "saved" });
    const connecting = client.connect();
    const token = client.next("token");
    socket().welcome("fresh", [JOINED]);
    await connecting;
    expect(socket().sent[0]).toEqual({
      type: "hello",
      version: 1,
      name: "Ann",
      token: "saved",
      games: ["agar", "rope", "race"],
    });
    expect([client.state?.room, await token]).toEqual([ROOM, "fresh"]);
  });

  test.each([
    ["abc", []],
    ["xyz", [{ type: "leave" }, { type: "join", room: "xyz", watch: false }]],
  ])("joining %s with the token of a seat in abc ends in the room asked for", async (code, said) => {
    const { client, socket } = scriptedClient({ token: "saved" });
    const joining = client.join(code);
    socket().welcome("fresh", [JOINED]);
    expect(socket().said).toEqual(said);
    if (said.length > 0) socket().say(LEFT, { ...JOINED, room: { ...ROOM, code } });
    expect((await joining).room.code).toBe(code);
  });

  test("the round trip is the time from a ping to its pong", async () => {
    const { client, socket } = await playing();
    await pass(1150);
    socket().pong();
    expect(client.roundTripMs).toBe(150);
  });

  test("closing gives up the seat and leaves no timer running", async () => {
    const { client, socket } = await playing();
    client.act({ dx: 1, dy: 1 });
    client.close();
    expect(socket().said.at(-1)).toEqual({ type: "leave" });
    expect([socket().closed, client.state, vi.getTimerCount()]).toEqual([true, null, 0]);
  });
});

describe("losing the server", () => {
  test("a dropped client says so, and comes back with its latest token", async () => {
    const { client, socket } = await playing();
    for (const [old, fresh] of ["12", "23"]) {
      socket().close();
      expect(client.status).toEqual({ state: "reconnecting", message: "The connection was lost. Reconnecting…" });
      await pass(500);
      socket().welcome(`t${fresh}`, [JOINED, ROUND]);
      expect(socket().sent[0]).toMatchObject({ token: `t${old}` });
      expect([client.status.state, client.state?.room, socket().said]).toEqual(["connected", ROOM, []]);
    }
  });

  test("a frozen server shows as stalled, and is dropped if it stays so", async () => {
    const { client, socket, sockets } = await playing();
    const states: string[] = [];
    client.on("status", ({ state }) => states.push(state));
    await pass(2000);
    socket().pong();
    await pass(6000);
    expect(states).toEqual(["stalled", "connected", "stalled", "reconnecting"]);
    expect(sockets[0].closed).toBe(true);
  });

  test("after a restart the client is back in the lobby, and says that the room is gone", async () => {
    const { client, socket } = await playing();
    await client.list();
    const left = client.next("left");
    socket().say({ type: "shutdown" });
    expect(client.status.message).toBe("The server has shut down. Reconnecting…");
    await pass(250);
    socket().welcome("other");
    socket().say(NO_ROOM);
    expect(await left).toEqual({ reason: "gone", message: expect.stringContaining("restarted") });
    expect([client.status.state, client.state, socket().said.at(-1)]).toEqual(["connected", null, { type: "list" }]);
  });

  test.each([undefined, []])("a client whose seat was not kept joins the room afresh (kept: %j)", async (kept) => {
    const { client, socket } = await playing();
    const notice = client.next("chat");
    socket().close();
    await pass(250);
    socket().welcome("other", kept);
    expect(socket().said).toEqual([{ type: "join", room: "abc", watch: false }]);
    socket().say(JOINED);
    expect((await notice).text).toContain("joined afresh");
  });

  test("the status names the latest cause while retries fail", async () => {
    const { client, socket } = await playing();
    socket().close();
    await pass(250);
    socket().welcome("t2", [JOINED]);
    socket().say({ type: "shutdown" });
    await pass(500);
    socket().close();
    expect(client.status.message).toBe("The server has shut down. Reconnecting…");
  });

  test("a shutdown is the status's cause until the next connection, or until the client gives up", async () => {
    const { client, socket } = await playing({ retrySeconds: 1 });
    const seen: unknown[] = [];
    client.on("status", ({ state, cause }) => seen.push([state, cause]));
    socket().say({ type: "shutdown" });
    await pass(250);
    socket().welcome("t2");
    socket().say({ type: "shutdown" });
    await pass(1000);
    socket().close();
    const stopped = ["reconnecting", "shutdown"];
    expect(seen).toEqual([stopped, ["connected", undefined], stopped, ["closed", "shutdown"]]);
  });

  test("retries slow down, and end with the reason", async () => {
    const { client, socket, sockets } = await playing({ retrySeconds: 30 });
    const left = client.next("left");
    for (let step = 0; step < 350; step++) {
      socket().close();
      await pass(100);
    }
    expect(sockets.length).toBeGreaterThan(10);
    expect(sockets.length).toBeLessThan(26);
    expect(await left).toEqual({
      reason: "disconnected",
      message: "The connection was lost. Could not connect again.",
    });
    expect([client.status.state, vi.getTimerCount()]).toEqual(["closed", 0]);
  });

  test("a server that comes back with another version ends the retries", async () => {
    const { client, socket } = await playing();
    socket().close();
    await pass(250);
    socket().say({ type: "refused", code: "version", message: "Update the client." });
    expect([client.status, vi.getTimerCount()]).toEqual([{ state: "closed", message: "Update the client." }, 0]);
  });

  test("leaving while dropped gives up the seat that the server kept", async () => {
    const { client, socket } = await playing();
    socket().close();
    client.leave();
    await pass(250);
    socket().welcome("t2", [JOINED, ROUND]);
    expect([client.state, socket().said]).toEqual([null, [{ type: "leave" }]]);
  });

  test("leaving while a lost room is being asked for does not block the next room", async () => {
    const { client, socket } = await playing();
    socket().close();
    await pass(250);
    socket().welcome("other");
    client.leave();
    const joining = client.quick("agar");
    socket().say(NO_ROOM, JOINED);
    expect((await joining).room).toEqual(ROOM);
  });

  test("a chat line that cannot be sent is refused aloud", async () => {
    const { client, socket } = await playing();
    const refused = client.next("refused");
    socket().close();
    client.chat("hello?");
    expect((await refused).code).toBe("unreachable");
  });
});

describe("asking for rooms", () => {
  test("a refusal rejects the request, unless it is about chat", async () => {
    const { client, socket } = await playing();
    const joining = client.join("xyz");
    await expect(client.quick("rope")).rejects.toMatchObject({ code: "busy" });
    socket().say(LEFT, { type: "refused", code: "chat-too-fast", message: "Slow down." }, NO_ROOM);
    await expect(joining).rejects.toMatchObject({ code: "no-such-room", message: "No such room." });
  });

  test("a redirect is followed as the same kind of visitor, and the token stays behind", async () => {
    const { client, socket, sockets } = scriptedClient();
    const joining = client.join("abc", { watch: true });
    socket().welcome("secret");
    socket().say({ type: "redirect", url: "https://two.test", room: "abc" });
    socket().welcome("t2");
    socket().say(JOINED);
    await joining;
    expect([sockets[0].closed, socket().url, client.server]).toEqual([true, "wss://two.test/ws", "https://two.test"]);
    expect(socket().sent[0]).not.toHaveProperty("token");
    expect(socket().said).toEqual([{ type: "join", room: "abc", watch: true }]);
  });

  test("a page can take a redirect over, and then the client dials nobody", () => {
    const redirect = vi.fn();
    const { client, socket, sockets } = scriptedClient({ redirect });
    void client.join("abc");
    socket().welcome("t1");
    socket().say({ type: "redirect", url: "https://two.test", room: "abc" });
    expect([redirect.mock.calls, sockets.length]).toEqual([[["https://two.test/r/abc"]], 1]);
  });

  test("a redirect to a dead server fails the join, and the client goes back", async () => {
    const { client, socket } = scriptedClient();
    const joining = client.join("abc");
    socket().welcome("t1");
    socket().say({ type: "redirect", url: "http://two.test", room: "abc" });
    socket().close();
    await expect(joining).rejects.toThrow("two.test");
    await pass(250);
    socket().welcome("t2");
    expect([client.server, client.status.state, socket().said]).toEqual(["http://one.test", "connected", []]);
  });

  test.each(["http://one.test", "file:///x"])("redirects to %s again and again end in a refusal", async (url) => {
    const { client, socket } = scriptedClient();
    const joining = client.join("abc");
    for (let hop = 0; hop < 4; hop++) {
      socket().welcome("t");
      socket().say({ type: "redirect", url, room: "abc" });
    }
    await expect(joining).rejects.toThrow("cannot be found");
  });
});

describe("playing", () => {
  test("a flood of actions is thinned to 30 a second, with every split and throw and the last aim", async () => {
    const { client, socket } = await playing();
    for (let ms = 0; ms < 1000; ms++) {
      client.act({ dx: ms, dy: 0, split: ms % 200 < 2, throw: ms % 100 === 7 });
      await pass(1);
    }
    const acts = () => socket().said.filter((message) => message.type === "act");
    expect(acts().length).toBe(30);
    await pass(200);
    expect([acts().filter((act) => act.split).length, acts().filter((act) => act.throw).length]).toEqual([10, 10]);
    expect(acts().at(-1)?.dx).toBe(999);
    expect(() => client.act({ dx: Number.NaN, dy: 0 })).toThrow(RangeError);
  });

  test("binary frames become views, one of another kind is passed over, and a broken one starts a new connection", async () => {
    const { client, socket } = await playing();
    const match = new Match();
    socket().fire("message", new ViewEncoder().encode(match, match.join("Ann")).slice().buffer);
    expect(client.state?.view?.player?.name).toBe("Ann");
    socket().fire("message", Uint8Array.of(2, 0).buffer);
    expect(client.status.state).toBe("connected");
    socket().fire("message", Uint8Array.of(1, 255).buffer);
    expect(client.status).toEqual({ state: "reconnecting", message: expect.stringContaining("cannot read") });
  });
});

test("a client without a url or a name says which it lacks", () => {
  expect(() => new Client({ name: "Ada" })).toThrow(/needs a url/);
  expect(() => new Client({ url: "localhost" })).toThrow(/needs a name/);
});

test("a wait for an event rejects when the client closes, after those for the events that closing brings", async () => {
  const { client } = await playing();
  const [view, left] = [client.next("view"), client.next("left")];
  client.close();
  await expect(view).rejects.toMatchObject({ code: "closed" });
  expect(await left).toMatchObject({ reason: "left" });
});

test("what the client hands out carries no message's type", async () => {
  const { client, socket } = await playing();
  const pause = client.next("intermission");
  socket().say({ type: "intermission", secondsLeft: 3 });
  expect(await pause).toEqual({ secondsLeft: 3 });
  expect(client.state).not.toHaveProperty("type");
});

test("a server that names no added types is sent none", async () => {
  const { client, socket } = await playing();
  socket().say({ ...JOINED, side: 1 });
  client.setReady(false);
  await expect(client.peek("abc")).rejects.toMatchObject({ code: "unavailable" });
  expect(socket().said.map(({ type }) => type)).toEqual(["quick"]);
});

test("no socket is opened until beforeRedial resolves, nor after the client has closed", async () => {
  const beforeRedial = vi.fn().mockRejectedValue(new Error("down"));
  const { client, socket, sockets } = await playing({ beforeRedial });
  socket().close();
  await pass(10_000);
  expect([sockets.length, client.status.state]).toEqual([1, "reconnecting"]);
  beforeRedial.mockResolvedValue(undefined);
  await pass(3000);
  expect(sockets.length).toBe(2);
  beforeRedial.mockImplementation(async () => client.close());
  socket().close();
  await pass(3000);
  expect([sockets.length, client.status.state]).toEqual([2, "closed"]);
});

test("the rooms of a server that has gone leave the list", async () => {
  const { client, socket } = scriptedClient();
  const listing = client.list();
  socket().welcome("t1");
  socket().say({ type: "rooms", rooms: [ROOM] });
  await listing;
  const rooms = client.next("rooms");
  socket().close();
  expect(await rooms).toEqual([]);
});
