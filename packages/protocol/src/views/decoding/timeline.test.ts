import { Match, type View } from "@arcade/agar-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Timeline } from "./timeline.js";

const BASE = new Match({ pellets: 0, spikes: 0 }).watch(null);
const TICK_MS = BASE.settings.tickMs;
const FRAME_MS = 1000 / 60;

/** One followed cell. Unless told otherwise its x is the game's time, so a picture says which moment it shows. */
function viewAt(tick: number, { x = tick * TICK_MS, id = 1, owner = 1 } = {}): View {
  return {
    ...BASE,
    tick,
    camera: { x, y: 0, width: 200, height: 100 },
    player: { id: owner, name: "Ann", team: 0, size: 50, rank: 1, respawnSeconds: null },
    cells: [{ id, x, y: 0, size: 50, owner, team: 0, name: "Ann" }],
  };
}

/** Sends twenty views a second over an ordered link, and returns what each frame of a 60 Hz screen shows. */
function play(seconds: number, delayOf: (sentMs: number, index: number) => number, make = viewAt) {
  const timeline = new Timeline();
  const link = Array.from({ length: seconds * 20 }, (_, index) => {
    const tick = Math.ceil((index * 50) / TICK_MS);
    return { view: make(tick), dueMs: tick * TICK_MS + delayOf(tick * TICK_MS, index) };
  });
  const frames: { nowMs: number; x: number; view: View }[] = [];
  for (let nowMs = 0; nowMs < seconds * 1000; nowMs += FRAME_MS) {
    for (; link.length > 0 && link[0].dueMs <= nowMs; link.shift()) timeline.push(link[0].view, nowMs);
    const view = timeline.at(nowMs);
    if (view) frames.push({ nowMs, x: view.camera.x, view });
  }
  return frames;
}

const paces = (frames: { x: number }[]) => frames.slice(1).map(({ x }, index) => (x - frames[index].x) / FRAME_MS);

describe("a timeline", () => {
  it("shows nothing before the first view, and that view at once", () => {
    const timeline = new Timeline();
    expect(timeline.at(0)).toBeNull();
    timeline.push(viewAt(900), 5);
    expect(timeline.at(5)).toEqual(viewAt(900));
  });

  it.each([1, 2, 3])("keeps an even pace under 150 ms of delay with 50 ms of jitter either way (seed %i)", (seed) => {
    const delays = fc.sample(fc.noBias(fc.integer({ min: 100, max: 200 })), { seed, numRuns: 400 });
    const frames = play(20, (_, index) => delays[index]).filter(({ nowMs }) => nowMs > 1500);
    expect(Math.min(...paces(frames))).toBeGreaterThan(0.89);
    expect(Math.max(...paces(frames))).toBeLessThan(1.11);
    expect(Math.max(...frames.map(({ nowMs, x }) => nowMs - x))).toBeLessThan(300);
    expect(frames.every(({ x, view }) => view.cells[0].x === x)).toBe(true);
  });

  it("runs about one view behind on a quiet link", () => {
    const frames = play(5, () => 0).slice(60);
    expect(Math.max(...frames.map(({ nowMs, x }) => nowMs - x))).toBeLessThan(95);
    expect(Math.min(...paces(frames))).toBeGreaterThan(0.95);
  });

  it("builds no backlog from a stall, and never runs backward", () => {
    const frames = play(14, (sentMs) => (sentMs > 2000 && sentMs < 5000 ? 5000 - sentMs : 0));
    const worstLagAfter = (ms: number) => Math.max(...frames.filter((f) => f.nowMs > ms).map((f) => f.nowMs - f.x));
    expect(worstLagAfter(5020)).toBeLessThan(300);
    expect(worstLagAfter(11_500)).toBeLessThan(95);
    expect(Math.min(...paces(frames))).toBeGreaterThanOrEqual(0);
  });

  it.each([0.95, 1.05])("follows a server whose clock runs at %f of its own", (rate) => {
    const frames = play(30, (sentMs) => 2000 + sentMs / rate - sentMs).slice(120);
    expect(Math.max(...frames.map(({ nowMs, x }) => (nowMs - 2000) * rate - x))).toBeLessThan(300);
    expect(Math.min(...paces(frames))).toBeGreaterThan(0.5);
  });

  it("shows the present after a hidden page has drawn nothing for a minute", () => {
    const timeline = new Timeline();
    timeline.push(viewAt(0), 0);
    timeline.at(0);
    for (let tick = 3; tick <= 3750; tick += 3) timeline.push(viewAt(tick), tick * TICK_MS);
    expect(timeline.at(60_000)?.camera.x).toBeGreaterThan(59_900);
  });

  it.each([
    ["a respawn", { id: 2 }],
    ["a change of whom it follows", { id: 2, owner: 2 }],
  ])("cuts at %s", (_, change) => {
    const frames = play(
      2,
      () => 20,
      (tick) => viewAt(tick, tick < 60 ? { x: 0 } : { x: 400, ...change }),
    );
    expect(new Set(frames.flatMap(({ x, view }) => [x, view.cells[0].x]))).toEqual(new Set([0, 400]));
  });

  it("cuts at a new round, though ids come again", () => {
    const timeline = new Timeline();
    timeline.push(viewAt(600), 0);
    timeline.at(0);
    timeline.push(viewAt(3, { x: 7 }), 50);
    expect(timeline.at(60)).toEqual(viewAt(3, { x: 7 }));
  });

  it("shows the last of the views that share the final tick", () => {
    const timeline = new Timeline();
    const last = { ...viewAt(9), result: { winner: 0, score: 50 } };
    for (let nowMs = 0; nowMs < 1000; nowMs += 50) timeline.push({ ...last, players: nowMs }, nowMs);
    expect(timeline.at(1000)).toEqual({ ...last, players: 950 });
  });

  it.each([
    [1.5, 150, 100],
    [9, 200, 100],
    [0.5, 50, 100],
  ])("fits a screen of aspect %f inside the camera that was sent", (aspect, width, height) => {
    const timeline = new Timeline();
    timeline.push(viewAt(0), 0);
    expect(timeline.at(0, aspect)?.camera).toEqual({ x: 0, y: 0, width, height });
  });

  it("shows the whole board on a screen of any shape", () => {
    const timeline = new Timeline();
    timeline.push(BASE, 0);
    expect(timeline.at(0, 0.5)?.camera).toMatchObject({ width: 500, height: 1000 });
  });
});
