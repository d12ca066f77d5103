import { Client } from "@arcade/protocol";
import { checkLog, formatLog } from "@arcade/rope-sim";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { hostAgar } from "../games/agar/agar-room.js";
import { hostRope } from "../games/rope/rope-room.js";
import { Loopback, type LoopbackOptions } from "./loopback.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

function connect(options: Partial<LoopbackOptions> = {}) {
  const loopback = new Loopback({ games: { agar: async () => hostAgar(), rope: hostRope }, ...options });
  return { loopback, client: new Client({ url: "localhost", name: "Ada", WebSocket: loopback.WebSocket }) };
}

test("a client steers through an agar round to its result, and leaves no timer behind", async () => {
  const { client } = connect();
  await client.create({ game: "agar", seats: 1, seconds: 3 });
  await pass(0.1);
  const { camera, boardSize } = client.state.view;
  const dx = Math.sign(boardSize / 2 - camera.x);
  client.act({ dx: 100 * dx, dy: 0 });
  await pass(3);
  expect(Math.sign(client.state.view.camera.x - camera.x)).toBe(dx);
  expect(client.state.view.result).not.toBeNull();
  expect(client.state.intermission).toEqual({ secondsLeft: 10 });
  client.close();
  await pass(0);
  expect(vi.getTimerCount()).toBe(0);
});

test("a client coaches a whole rope match, whose log passes the checker", async () => {
  const { client, loopback } = connect();
  client.on("rope-pick", () => client.pick([2, 4, 5]));
  const { room } = await client.create({ game: "rope" });
  while (client.state.ropeStatus?.phase !== "over") await pass(1);
  const trials = client.state.ropeEvents.filter(({ action }) => action === "assertTrialDecision");
  expect(new Set(trials.map(({ snapshot }) => snapshot.teams[0].rope.toSorted().join()))).toEqual(new Set(["2,4,5"]));
  expect(loopback.log(room.code)).toBe(formatLog(client.state.ropeEvents));
  expect(checkLog(loopback.log(room.code)).findings).toEqual([]);
});

test("a paused agar round stands still, stays connected, and makes up no ticks", async () => {
  const { client, loopback } = connect();
  await client.quick("agar");
  await pass(1);
  loopback.pause();
  const { secondsLeft } = client.state.view;
  await pass(60);
  expect([client.state.view.secondsLeft, client.status.state]).toEqual([secondsLeft, "connected"]);
  loopback.resume();
  await pass(1);
  expect(Math.abs(secondsLeft - 1 - client.state.view.secondsLeft)).toBeLessThan(0.06);
});

test("a pause does not use up a coach's time to pick", async () => {
  const { client, loopback } = connect();
  await client.create({ game: "rope" });
  while (!client.state.pick) await pass(0.1);
  loopback.pause();
  await pass(60);
  loopback.resume();
  await pass(19);
  expect(client.state.chat).toEqual([]);
  await pass(2);
  expect(client.state.chat[0].text).toContain("Time ran out");
});

test("only the chosen game is loaded, however long that takes", async () => {
  const agar = vi.fn();
  const rope = () => new Promise((resolve) => setTimeout(resolve, 10_000, hostRope()));
  const { client } = connect({ games: { agar, rope } });
  const joining = client.create({ game: "rope" });
  await pass(10);
  expect([(await joining).side, client.status.state, agar.mock.calls]).toEqual([1, "connected", []]);
});

test("a game that is missing, or fails to load, and bad settings are refused", async () => {
  const onFault = vi.fn();
  const { client } = connect({ games: { rope: () => Promise.reject(new Error("offline")) }, onFault });
  await expect(client.create({ game: "agar" })).rejects.toMatchObject({ code: "unavailable" });
  await expect(client.create({ game: "agar", seats: 0 })).rejects.toMatchObject({ code: "bad-settings" });
  await expect(client.create({ game: "rope" })).rejects.toMatchObject({ code: "unavailable" });
  expect(onFault.mock.calls).toEqual([[new Error("offline")]]);
});

test("an exception in a game's timer closes its room", async () => {
  const open = (options, host) => {
    host.clock.after(1000, () => JSON.parse("broken"));
    return hostRope().open(options, host);
  };
  const { client } = connect({ games: { rope: () => ({ ...hostRope(), open }) } });
  await client.create({ game: "rope" });
  const left = client.next("left");
  await pass(1);
  expect((await left).reason).toBe("error");
});

const visit = (loopback, name) => new Client({ url: "localhost", name, WebSocket: loopback.WebSocket });

async function passUntil(client, phase) {
  while (client.state.ropeStatus?.phase !== phase) await pass(1);
}

test("a watcher takes a seat once one is free, and the others are told who comes and goes", async () => {
  const { client: ada, loopback } = connect();
  const [bob, eve] = [visit(loopback, "Bob"), visit(loopback, "Eve")];
  const { room } = await ada.create({ game: "agar", seats: 2, private: true });
  expect(await eve.peek(room.code)).toEqual(room);
  for (const client of [bob, eve]) await client.join(room.code);
  await expect(eve.sit()).rejects.toMatchObject({ code: "room-full" });
  bob.leave();
  await pass(0);
  expect(await eve.sit()).toMatchObject({ role: "player", room: { players: 2, watchers: 0 } });
  // Past four lines in ten seconds the chat keeps quiet.
  await bob.join(room.code);
  await pass(0);
  expect(ada.state.chat.map(({ text }) => text)).toEqual([
    "Bob has joined.",
    "Eve is watching.",
    "Bob has left.",
    "Eve has taken a seat.",
  ]);
});

test.each([[[5, 1, 3]], [[2]], [[4, 4, 9]]])(
  "a time-out plays the draft %j, and the strongest of the rest",
  async (draft) => {
    const { client } = connect();
    await client.create({ game: "rope" });
    while (!client.state.pick) await pass(0.1);
    const byStrength = client.state.pick.view.team
      .toSorted((a, b) => b.strength - a.strength)
      .map(({ number }) => number);
    client.draft(draft);
    await pass(25);
    const { snapshot } = client.state.ropeEvents.find(({ action }) => action === "assertTrialDecision");
    const expected = [...new Set([...draft.filter((number) => number <= 5), ...byStrength])].slice(0, 3);
    expect(snapshot.teams[0].rope.toSorted()).toEqual(expected.sort());
  },
);

test("the next match waits for a coach who is not ready, but not for one who never says", async () => {
  const { client: ada, loopback } = connect();
  const { room } = await ada.create({ game: "rope", coaches: ["human", "human"] });
  await visit(loopback, "Old").join(room.code);
  ada.setReady(false);
  await passUntil(ada, "over");
  await pass(600);
  expect(ada.state.ropeStatus).toMatchObject({ phase: "over", waitingFor: [1], secondsLeft: null });
  ada.setReady(true);
  await pass(10);
  expect(ada.state.ropeStatus.phase).toBe("playing");
  await passUntil(ada, "over");
  expect(ada.state.ropeStatus.waitingFor).toEqual([1]);
});

test("a room keeps the logs of its last five matches", async () => {
  const { client } = connect({ settings: { ropePace: 100 } });
  await client.create({ game: "rope", coaches: ["random", "thrifty"] });
  const logs = [];
  client.on("rope-events", ({ events }) => {
    if (events.at(-1)?.action === "declareMatchWinner") logs.push(formatLog(client.state.ropeEvents));
  });
  while (logs.length < 6) await pass(1);
  expect(client.state.ropeStatus.finished.map(({ number }) => number)).toEqual([2, 3, 4, 5, 6]);
  expect(await client.loadLog(2)).toBe(logs[1]);
  await expect(client.loadLog(1)).rejects.toMatchObject({ code: "no-such-log" });
});
