import { setImmediate as nextTurn } from "node:timers/promises";
import { parseTrack, Race } from "@arcade/racetrack";
import { expect, test, vi } from "vitest";
import { describeRemark, describeStatus, RaceController, RaceSession, SearchService } from "./index.js";

const SPRINT = "##########\n#a     > #\n#b     > #\n##########";
const [USER, FINDER] = [{ name: "user" }, { name: "finder" }];

function open(map, drivers = { a: USER }) {
  const session = new RaceSession(
    "test",
    new Race(parseTrack(map)),
    new Map(Object.entries(drivers)),
    new SearchService(),
  );
  const controller = new RaceController(session);
  /** Lets a second pass, and returns all that is then told. */
  const wait = async () => {
    for (let frame = 0; frame < 10; frame++) {
      controller.advance(100);
      await nextTurn();
    }
    return [...describeStatus(controller), describeRemark(controller)].map((line) => line?.text).join("\n");
  };
  const play = (...moves) => {
    for (const move of moves) {
      controller.selected = move;
      controller.playSelected();
    }
    return wait();
  };
  return { controller, session, wait, play };
}

test("undo goes back to before the person's last move, past other cars' moves and a crash", async () => {
  const { controller, session, play, wait } = open(SPRINT, { a: USER, b: FINDER });
  expect(await play("RIGHT", "UP")).toContain("Winner: car b");
  controller.undo();
  expect([session.race.round, await wait()]).toEqual([2, expect.stringContaining("Car a, your move: up")]);
  controller.undo();
  controller.undo();
  expect([session.race.turns, controller.selected]).toEqual([[], "RIGHT"]);
});

test("hints win in the fewest moves, though chased by the key that plays", async () => {
  const { controller, wait } = open(SPRINT);
  for (const left of ["3 moves left", "2 moves left", "1 move left"]) {
    controller.hints.ask();
    controller.playSelected();
    expect(await wait()).toContain(left);
    controller.playSelected();
  }
  expect(await wait()).toContain("3 moves: the best possible!");
});

test("a hint says so where there is no way to the finish", async () => {
  const { controller, wait } = open("#a  #>#");
  controller.hints.ask();
  expect(await wait()).toContain("Hint: no way to the finish from here");
});

test("a hint does not drive into another person's car that has moved onto the best line", async () => {
  const { controller, play, wait } = open("##########\n#a b    >#\n##########", { a: USER, b: USER });
  await play("NONE", "LEFT");
  controller.hints.ask();
  expect(await wait()).toContain("Hint: 5 coast");
});

test("a slower win is set against the best possible", async () => {
  expect(await open(SPRINT).play("NONE", "RIGHT", "RIGHT", "RIGHT")).toContain("4 moves; the best possible is 3");
});

test("a person who crosses the line against its arrows is told so", async () => {
  const { play, wait } = open("#a<         #");
  expect(await wait()).not.toContain("Wrong way");
  expect(await play("RIGHT", "NONE")).toContain("Wrong way");
});

test("the ghost's line is sought once, when it is shown, and never by looking", async () => {
  const { controller, session, wait } = open(SPRINT);
  const solve = vi.spyOn(session.searches, "solve");
  await wait();
  expect([controller.bestLap, solve.mock.calls.length]).toEqual([null, 0]);
  controller.toggleGhost();
  await wait();
  expect([controller.bestLap.moves.length, solve.mock.calls.length]).toEqual([3, 1]);
});
