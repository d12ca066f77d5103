import { Match, Replay } from "@arcade/agar-engine";
import { ReplayPlayback } from "@arcade/play/agar";
import { expect, test } from "vitest";
import { TestScreen } from "../../../terminal/testing.js";
import { ReplayScreen } from "./replay-screen.js";

const pieces = [];
const record = () => ({ append: (bytes) => pieces.push(bytes), close: () => {} });
const match = new Match({ seed: 1, seats: 3, seconds: 20, record });
const ada = match.playerOf(match.join("Ada"));
while (!match.result) match.step();

/** Each tick seems to take `tickCostMs`. */
async function open({ bytes = Buffer.concat(pieces), tickCostMs = 0 } = {}) {
  const screen = new TestScreen();
  let clock = 0;
  const feed = new ReplayPlayback(new Replay(bytes), ada, () => (clock += tickCostMs));
  void screen.terminal.show(({ finish }) => new ReplayScreen(feed, finish));
  const after = async (...keys) => {
    await screen.press(...keys);
    await screen.advance(1);
    return screen.text();
  };
  return { feed, after };
}

test("it plays at the chosen speed, and stands still in a pause", async () => {
  const { feed, after } = await open();
  expect(await after("up", "up")).toContain("play 4×");
  const { tick } = feed.replay;
  feed.advance(80);
  expect(feed.replay.tick).toBe(tick + 20);
  expect(await after("space")).toContain("paused 4×");
  feed.advance(80);
  expect(feed.replay.tick).toBe(tick + 20);
});

test("seeking goes both ways, in a pause too, and the end shows the result", async () => {
  const { feed, after } = await open();
  expect(await after("space", "7")).toContain("0:14/0:20");
  expect(await after(",")).toContain("0:04/0:20");
  expect(await after(">")).toMatch(/Time is up.*How Ada did.*Peak size.*Enter again/s);
  expect([feed.replay.hash(), feed.diverged]).toEqual([match.hash(), false]);
  expect(await after("enter")).toMatch(/play 1×.*0:00\/0:20/);
});

test("a long seek is spread over frames, and keys work meanwhile", async () => {
  const { feed, after } = await open({ tickCostMs: 1 });
  expect(await after("9")).toContain("seeking");
  expect(feed.replay.tick).toBeLessThan(50);
  expect(await after("0")).toMatch(/play 1×.*0:00\/0:20/);
});

test("the watchers' keys choose whom to follow", async () => {
  const { after } = await open();
  expect(await after()).toContain("Watching Ada");
  expect(await after("right")).not.toContain("Watching Ada");
  expect(await after("left")).toContain("Watching Ada");
  expect(await after("b")).toContain("Watching the whole board");
});

test("the help sheet says how far the keys seek", async () => {
  const { after } = await open();
  expect(await after("?")).toMatch(/< > +back or forward by a minute.*q +leave/s);
});

test("the end of a cut recording says so", async () => {
  const { after } = await open({ bytes: Buffer.concat(pieces.slice(0, 5)) });
  expect(await after(".")).toContain("was cut off here");
});
