import { MessageChannel } from "node:worker_threads";
import { parseTrack, Race, SearchError, solve } from "@arcade/racetrack";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createStrategy, SearchService, serveSearches } from "./index.js";

/** A thread's messages, copied as between real ones. */
function startThread() {
  const { port1, port2 } = new MessageChannel();
  const wrap = (port) => ({ post: (data) => port.postMessage(data), on: (use) => port.on("message", use) });
  serveSearches(wrap(port2));
  return { ...wrap(port1), end: () => port1.close() };
}

const TRACK = parseTrack(`
########################
#a                    >#
#b                    >#
#c                    >#
#d                    >#
########################`);

const points = [
  { x: 4, y: 1 },
  { x: 12, y: 3 },
];

const DRIVERS = {
  a: { name: "finder" },
  b: { name: "follow", points },
  c: { name: "list", moves: ["NONE", "RIGHT", "LEFT"] },
  d: { name: "list", moves: ["RIGHT", "RIGHT"] },
};

function open(start) {
  const searches = new SearchService(start);
  onTestFinished(() => searches.close());
  return searches;
}

async function finish(searches, race) {
  while (!race.result) race.play(await searches.decide(race, DRIVERS[race.current.id]));
  return race;
}

describe.each([
  ["in a thread", startThread],
  ["without a thread", undefined],
])("%s", (_, start) => {
  test("the service drives as the strategies do, race after race", async () => {
    const direct = new Race(TRACK);
    const strategies = new Map(Object.entries(DRIVERS).map(([id, driver]) => [id, createStrategy(driver)]));
    while (!direct.result) direct.play(strategies.get(direct.current.id)(direct));
    const searches = open(start);
    expect((await finish(searches, new Race(TRACK))).cars).toEqual(direct.cars);
    expect((await finish(searches, new Race(TRACK))).cars).toEqual(direct.cars);
  });

  test("after an undo, it drives on from where the race now stands", async () => {
    const searches = open(start);
    const race = await finish(searches, new Race(TRACK));
    const { result } = race;
    for (const turns of [1, 6, 13]) {
      for (let turn = 0; turn < turns; turn++) race.undo();
      expect((await finish(searches, race)).result).toEqual(result);
    }
    while (race.undo());
    race.play("NONE");
    await finish(searches, race);
    expect(race.result.kind).toBe("finish");
    expect(race.cars.slice(0, 2).map(({ crashed }) => crashed)).toEqual([false, false]);
  });

  test("a search past its memory budget fails as a SearchError", async () => {
    await expect(open(start).solve(TRACK, { memoryBudget: 1 })).rejects.toBeInstanceOf(SearchError);
  });
});

test("a search tells its progress, and is cancelled by the end of its thread; the next has a new one", async () => {
  const start = vi.fn(startThread);
  const searches = open(start);
  const race = new Race(TRACK);
  for (const ask of [(watch) => searches.solve(TRACK, {}, watch), (watch) => searches.decide(race, DRIVERS.a, watch)]) {
    const stop = new AbortController();
    await expect(ask({ signal: stop.signal, onProgress: () => stop.abort("enough") })).rejects.toBe("enough");
  }
  expect(await searches.solve(TRACK, { car: "b" })).toEqual(solve(TRACK, { car: "b" }));
  expect((await finish(searches, race)).result.kind).toBe("finish");
  expect(start).toHaveBeenCalledTimes(4);
});

test("a thread that breaks down fails its search", async () => {
  const searches = open((onError) => ({ post: () => onError(new Error("out of memory")), on() {}, end() {} }));
  await expect(searches.solve(TRACK, {})).rejects.toThrow("out of memory");
});
