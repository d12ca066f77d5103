import { encodeShareCode, parseTrack } from "@arcade/racetrack";
import { beforeEach, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { serveRooms, Visitor } from "../../../online/testing/visitor.js";
import * as searchThread from "../setup/search-thread.js";
import { SPRINT } from "../testing.js";

// The thread's script exists only in a build, so the searches run here.
beforeEach(() => void vi.spyOn(searchThread, "startThread", "get").mockReturnValue(undefined));

const track = encodeShareCode({ track: parseTrack(SPRINT) });

test("two terminals race through a cut that swallows a move, see their places, and swap cars for the rematch", async () => {
  const { url } = await serveRooms();
  let cutsNextMove = true;
  class CutSocket extends WebSocket {
    send(text) {
      if (!cutsNextMove || !text.includes('"drive"')) return super.send(text);
      cutsNextMove = false;
      this.terminate();
    }
  }
  const ann = await new Visitor(url, "Ann").enter((client) => client.create({ game: "race", track, rivals: "none" }));
  const bob = await new Visitor(url, "Bob", { WebSocket: CutSocket }).enter((client) => client.join(ann.code));
  const ready = async (word) => {
    for (const one of [ann, bob]) {
      await one.sees(`Enter ${word}`);
      await one.press("\r");
    }
  };
  await ready("ready");
  for (const one of [ann, bob, ann, bob, ann, bob]) {
    await one.sees(/your move[\s\S]*\d+ s left/);
    await one.press("6", "\r");
  }
  expect(await bob.sees("Result")).toMatch(/1st +a +Ann +3 moves \(best 3\).*\n.*2nd +b +Bob \(you\) +3 moves/);
  expect(cutsNextMove).toBe(false);
  await ready("rematch");
  expect(await bob.sees("Car a, your move")).toContain("race 2");
  await ann.sees(/Bob moves: \d+ s/);
});

test("a room's review tries again from a loss, as practice that leaves the room's result alone", async () => {
  const { url } = await serveRooms();
  const ann = await new Visitor(url, "Ann").enter((client) => client.create({ game: "race", track, rivals: "none" }));
  await ann.sees("Enter ready");
  await ann.press("\r");
  for (const [made, digit] of [..."64666"].entries()) {
    await ann.sees(new RegExp(`round ${made + 1}[\\s\\S]*your move`));
    await ann.press(digit, "\r");
  }
  await ann.sees("v review");
  await ann.press("v");
  await ann.sees("Move 2: left cost 2 moves; right was better.");
  await ann.press("\r");
  expect(await ann.sees("Practice: no medal")).toMatch(/round 2[\s\S]*your move: right/);
  await ann.press("q", "q");
  expect(await ann.sees("Result")).toContain("5 moves (best 3)");
});

test("a room races on a course's track, to its goal", async () => {
  const { url } = await serveRooms();
  const course = encodeShareCode({ track: parseTrack("1,2\nSF") });
  const ann = await new Visitor(url, "Ann").enter((client) =>
    client.create({ game: "race", track: course, rivals: "none" }),
  );
  await ann.sees("Enter ready");
  await ann.press("\r");
  await ann.sees(/your move[\s\S]*\d+ s left/);
  await ann.press("6\r");
  await ann.sees(/1st/);
});
