import { holdMs } from "@arcade/protocol/internal";
import { COACHES, checkLog, formatLog } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import { type Guest, openLoopback } from "../../testing.js";

const FAST = { ropePace: 10_000 };

/** Two people in one room, both asked for their first pick. */
async function duel(settings = {}) {
  const { guest } = openLoopback({ ...FAST, ...settings });
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const { room } = await ann.enter({ type: "create", game: "rope", coaches: ["human", "human"] });
  await bob.enter({ type: "join", room: room.code });
  const questions = [await ann.next("rope-pick"), await bob.next("rope-pick")];
  return { guest, ann, bob, code: room.code, questions };
}

/** Who stands at the rope in the next trial, by team. */
async function nextTrios(guest: Guest) {
  const { events } = await guest.next("rope-events", (message) => message.events[0]?.action === "assertTrialDecision");
  return events[0].snapshot.teams.map(({ rope }) => [...rope].sort());
}

test("two people are asked at once, and neither pick shows until both are made", async () => {
  const { ann, bob, questions } = await duel();
  expect(questions.map(({ view }) => view.side)).toEqual([1, 2]);
  expect(questions[0].secondsLeft).toBeCloseTo(20, 0);
  const before = bob.events.at(-1)?.snapshot.teams[1];
  bob.send({ type: "pick", trio: [5, 3, 1] });
  await ann.next("rope-status", ({ coaches }) => coaches[0].thinking && !coaches[1].thinking);
  await ann.next("rope-events", ({ events }) => events[0].action === "callContestants");
  await ann.sync();
  expect(ann.events.at(-1)?.snapshot.teams[1]).toEqual({ ...before, coach: "AETM" });
  expect(JSON.stringify(ann.heard)).not.toMatch(/SIP|\[1,3,5\]|\[5,3,1\]/);
  ann.send({ type: "pick", trio: [2, 3, 4] });
  expect(await nextTrios(bob)).toEqual([
    [2, 3, 4],
    [1, 3, 5],
  ]);
});

test("when time runs out, the strongest three are picked and the coach is told", async () => {
  const { guest } = openLoopback({ ...FAST, pickSeconds: 0.05 });
  const ann = await guest("Ann");
  await ann.enter({ type: "create", game: "rope" });
  const { view } = await ann.next("rope-pick");
  expect((await ann.next("chat", ({ text }) => text.includes("Time ran out"))).from).toBeNull();
  expect((await nextTrios(ann))[0]).toEqual(COACHES.strongest.pick(view, Math.random));
});

test("a bad pick is refused and asked for again, and a pick out of turn is refused", async () => {
  const { guest, ann, code } = await duel();
  ann.send({ type: "pick", trio: [1, 1, -2] });
  expect((await ann.next("refused")).code).toBe("bad-pick");
  await ann.next("rope-pick");
  ann.send({ type: "pick", trio: [1, 2, 3] });
  ann.send({ type: "pick", trio: [3, 4, 5] });
  expect((await ann.next("refused")).code).toBe("out-of-turn");
  const eve = await guest("Eve");
  await eve.enter({ type: "join", room: code, watch: true });
  eve.send({ type: "pick", trio: [1, 2, 3] });
  expect((await eve.next("refused")).message).toContain("watching");
});

test("a late watcher gets the match so far and who is thinking, but no question", async () => {
  const { guest, ann, code } = await duel();
  const eve = await guest("Eve");
  expect((await eve.enter({ type: "join", room: code, watch: true })).role).toBe("watcher");
  expect((await eve.next("rope-status")).coaches).toEqual([
    { name: "Ann", human: true, thinking: true },
    { name: "Bob", human: true, thinking: true },
  ]);
  await eve.sync();
  expect(eve.events.map(({ action }) => action)).toEqual(["openMatch", "announceNewGame", "callTrial"]);
  expect(eve.events).toEqual(ann.events);
  expect(eve.heard.map(({ type }) => type)).not.toContain("rope-pick");
});

test("a stand-in picks at once for a coach who has left, until someone takes the seat", async () => {
  const { guest, ann, bob, code, questions } = await duel();
  bob.send({ type: "leave" });
  await ann.next("chat", ({ text }) => text.includes("coaches team 2"));
  const eve = await guest("Eve");
  expect((await eve.enter({ type: "join", room: code })).side).toBe(2);
  ann.send({ type: "pick", trio: [1, 2, 3] });
  expect((await nextTrios(ann))[1]).toEqual(COACHES.strongest.pick(questions[1].view, Math.random));
  expect((await eve.next("rope-pick")).view.trial).toBe(2);
});

test("a private room says whom it waits for, and runs no clock", async () => {
  const { guest } = openLoopback({ standInSeconds: 0.001 });
  const ann = await guest("Ann");
  await ann.enter({ type: "create", game: "rope", private: true, coaches: ["human", "human"] });
  expect(await ann.next("rope-status")).toMatchObject({
    phase: "waiting",
    coaches: [{ name: "Ann" }, { name: null, human: true }],
    secondsLeft: null,
  });
});

test("events come no faster than they are watched", async () => {
  const { guest } = openLoopback({ ropePace: 10 });
  const eve = await guest("Eve");
  const startMs = performance.now();
  await eve.enter({ type: "create", game: "rope", coaches: ["random", "thrifty"] });
  await eve.next("rope-events", ({ from }) => from === 3);
  const dueMs = eve.events.slice(0, 3).reduce((sum, event) => sum + holdMs(event) / 10, 0);
  // Each timer may fire a little early.
  expect(performance.now() - startMs).toBeGreaterThan(dueMs * 0.9);
});

test("a whole match's log is what was shown, to a watcher who came at its end too", async () => {
  const { guest, loopback } = openLoopback({ ...FAST, resultSeconds: 10 });
  const [eve, late] = [await guest("Eve"), await guest("Late")];
  const { room } = await eve.enter({ type: "create", game: "rope", coaches: ["random", "thrifty"] });
  expect((await eve.next("rope-status", ({ phase }) => phase === "over")).secondsLeft).toBeCloseTo(10, 0);
  await late.enter({ type: "join", room: room.code, watch: true });
  await late.next("rope-status", ({ phase }) => phase === "over");
  const log = loopback.log(room.code);
  expect(log).toBe(formatLog(late.events));
  expect(late.events).toEqual(eve.events);
  expect(checkLog(log).findings).toEqual([]);
});

test("a new match begins after the pause", async () => {
  const { guest } = openLoopback({ ...FAST, resultSeconds: 0.02 });
  const eve = await guest("Eve");
  await eve.enter({ type: "create", game: "rope", coaches: ["strongest", "random"] });
  const first = await eve.next("rope-events");
  await eve.next("rope-status", ({ phase }) => phase === "over");
  const second = await eve.next("rope-events");
  expect(second.from).toBe(0);
  expect(second.events[0].setup?.seed).not.toBe(first.events[0].setup?.seed);
});
