import { Guest } from "@arcade/rooms/testing";
import { expect, test } from "vitest";
import { testServer } from "./testing/index.js";

const DUEL = { type: "create", game: "rope", coaches: ["human", "human"] } as const;

/** Ann has made a room on a real server, and Bob has joined it. */
async function meet(request, settings = {}) {
  const server = await testServer({ settings });
  const guest = async (name: string, token?: string) => new Guest((await server.raw()).socket).hello(name, token);
  const [ann, bob] = [await guest("Ann"), await guest("Bob")];
  const { room } = await ann.enter(request);
  await bob.enter({ type: "join", room: room.code });
  return { guest, ann, bob };
}

/** Who stands at the rope for team 1 in the next trial. */
async function nextTrio(guest: Guest) {
  const { events } = await guest.next("rope-events", (message) => message.events[0]?.action === "assertTrialDecision");
  return [...events[0].snapshot.teams[0].rope].sort();
}

test("nothing stays on the board of an agar player who drops for good", async () => {
  const { ann, bob } = await meet({ type: "create", game: "agar", seats: 3 }, { graceSeconds: 0.05 });
  const hasBob = (things) => things.some(({ name }) => name === "Bob");
  await ann.next("view", ({ leaderboard }) => hasBob(leaderboard));
  bob.socket.terminate();
  const view = await ann.next("view", ({ leaderboard }) => !hasBob(leaderboard));
  expect([hasBob(view.cells), view.players]).toEqual([false, 3]);
});

test("an agar player who reconnects has the same cells and a whole picture", async () => {
  const { guest, ann } = await meet({ type: "create", game: "agar", seats: 3 });
  const before = await ann.next("view");
  ann.socket.terminate();
  const after = await (await guest("Ann", ann.token)).next("view");
  const own = ({ cells }) => cells.filter(({ name }) => name === "Ann").map(({ id }) => id);
  expect(own(after)).toEqual(own(before));
  expect(after.food.length).toBeGreaterThan(0);
});

test("a rope coach who reconnects gets the match so far and the open question", async () => {
  const { guest, ann, bob } = await meet(DUEL);
  const [question] = [await ann.next("rope-pick"), await bob.next("rope-pick")];
  ann.socket.terminate();
  const back = await guest("Ann", ann.token);
  expect((await back.next("joined")).side).toBe(1);
  expect((await back.next("rope-pick")).view).toEqual(question.view);
  expect(back.events).toEqual(bob.events);
  back.send({ type: "pick", trio: [1, 4, 5] });
  bob.send({ type: "pick", trio: [1, 2, 3] });
  expect(await nextTrio(back)).toEqual([1, 4, 5]);
});

test("quick play into a rope room that lacks a coach begins with a stand-in after a short wait", async () => {
  const server = await testServer({ settings: { standInSeconds: 0.2 } });
  const eve = server.client("Eve");
  await eve.create(DUEL);
  eve.leave();
  await server.events.next("left");
  const ann = await new Guest((await server.raw()).socket).hello("Ann");
  await ann.enter({ type: "quick", game: "rope" });
  await ann.next("rope-pick");
  ann.send({ type: "pick", trio: [1, 2, 3] });
  expect(await nextTrio(ann)).toEqual([1, 2, 3]);
});

test("a client that names no games is told to update at a race room's link, and can go on to the others", async () => {
  const server = await testServer();
  const [ann, old] = [new Guest((await server.raw()).socket), new Guest((await server.raw()).socket)];
  const { room } = await (await ann.hello("Ann")).enter({ type: "quick", game: "race" });
  old.send({ type: "hello", version: 1, name: "Old" });
  old.send({ type: "join", room: room.code, watch: true });
  expect((await old.next("refused")).message).toContain("Update Arcade");
  old.send({ type: "create", game: "race", track: "monza" });
  expect((await old.next("refused")).code).toBe("bad-settings");
  expect((await old.enter(DUEL)).role).toBe("player");
});
