import { encodeShareCode, parseTrack } from "@arcade/racetrack";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { serveRooms, Visitor } from "../../../online/testing/visitor.js";
import { SPRINT } from "../testing.js";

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
