import { EventEmitter } from "node:events";
import { expect, test } from "vitest";
import { countResults, ProfileKeeper } from "../profile/index.js";
import { makeStore } from "../profile/testing.js";
import { OnlineRope } from "./online-rope.js";

const TEAM = [15, 14, 13, 12, 11].map((strength, index) => ({ number: index + 1, strength }));
const question = (trial) => ({ view: { side: 1, game: 1, trial, team: TEAM }, secondsLeft: 20 });

function coach(keeper) {
  const sent = [];
  const room = Object.assign(new EventEmitter(), {
    nowMs: 0,
    now: () => room.nowMs,
    state: { side: 1, ropeEvents: [] },
    client: { status: { state: "connected" }, draft() {}, setReady() {}, pick: (trio) => sent.push(trio) },
  });
  const rope = new OnlineRope(room, keeper);
  room.emit("rope-pick", question(1));
  return { room, rope, sent };
}

test("a fourth contestant takes the place of the first, and a pick goes out once and only when complete", () => {
  const { rope, sent } = coach();
  const { picker } = rope;
  for (const number of [1, 2]) picker.toggle(number);
  picker.send();
  for (const number of [3, 4]) picker.toggle(number);
  expect(picker.pull).toBe(14 + 13 + 12);
  picker.send();
  picker.send();
  expect([sent, rope.picker]).toEqual([[[2, 3, 4]], null]);
});

test("the same trial asked again keeps what was chosen, and the next starts empty", () => {
  const { room, rope } = coach();
  rope.picker.toggle(5);
  room.emit("rope-pick", question(1));
  expect(rope.picker.chosen).toEqual([5]);
  room.emit("rope-pick", question(2));
  expect(rope.picker.chosen).toEqual([]);
});

test("a match against a built-in coach is counted once, however often its end is told", () => {
  const keeper = new ProfileKeeper(makeStore());
  const { room, rope } = coach(keeper);
  room.state.ropeEvents = [{ snapshot: { winner: 1 } }];
  const status = { phase: "over", secondsLeft: null, coaches: [{ human: true }, { name: "thrifty", human: false }] };
  room.state.ropeStatus = status;
  for (let times = 0; times < 2; times++) room.emit("rope-status", status);
  expect(countResults(keeper.profile, "rope/thrifty")).toEqual({ won: 1, lost: 0, drawn: 0 });
  expect(rope.nextCoach).toBe("random");
  status.coaches[1].name = "random";
  expect(rope.nextCoach).toBeUndefined();
});

test("the clock of a pick runs by the room's time, which a pause stops", () => {
  const { room, rope } = coach();
  room.nowMs = 16_000;
  expect([rope.picker.clock.seconds, rope.picker.urgent]).toEqual([4, true]);
});

test("a pick that is sent during a cut goes out once the server has asked again", () => {
  const { room, rope, sent } = coach();
  const report = (state) => room.emit("status", Object.assign(room.client.status, { state }));
  report("reconnecting");
  for (const number of [1, 2, 3]) rope.picker.toggle(number);
  rope.picker.send();
  room.emit("rope-pick", question(1));
  expect([sent, rope.sentTrio]).toEqual([[], [1, 2, 3]]);
  report("connected");
  report("connected");
  expect(sent).toEqual([[1, 2, 3]]);
});

test("a new screen starts from the choice that the server kept", () => {
  const { room, rope } = coach();
  room.emit("rope-pick", { ...question(2), chosen: [4, 2] });
  expect(rope.picker.chosen).toEqual([4, 2]);
});
