import { EventEmitter } from "node:events";
import { Match } from "@arcade/agar-engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { type Delay, seededDelays } from "../../../online/testing/delaying-proxy.js";
import { TestScreen } from "../../../terminal/testing.js";
import { OnlineGame } from "./online-game.js";

const FRAME_MS = 1000 / 30;
const VIEW_MS = 50;
/** Time for the cell to reach its speed, and for the timeline to learn the line's jitter. */
const SETTLE_MS = 2000;
const END_MS = 4000;

/** The views of a lone player who heads straight across the board, and when each is due at the line's far end. */
function journey(delay: Delay) {
  const match = new Match({ seed: 1, seats: 1, spikes: 0, pellets: 0 });
  const seat = match.join("Ada");
  const way = match.view(seat).camera.x < match.settings.boardSize / 2 ? 1 : -1;
  const nextDelay = seededDelays(delay);
  const arrivals = Array.from({ length: END_MS / VIEW_MS }, (_, index) => {
    while (match.tick * match.settings.tickMs < index * VIEW_MS) {
      match.act(seat, { dx: way * 1000, dy: 0 });
      match.step();
    }
    return {
      view: match.view(seat),
      dueMs: match.tick * match.settings.tickMs + nextDelay(),
    };
  });
  return { way, arrivals };
}

/** Plays a journey on the room's screen by the test's own clock, and returns how far each frame moved. */
async function strides(delay: Delay) {
  const { way, arrivals } = journey(delay);
  let nowMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  const events = new EventEmitter();
  const state = { role: "player", view: null };
  const client = {
    state,
    act() {},
    setAspect() {},
    askForStory() {},
    on: (name, listener) => events.on(name, listener),
  };
  const game = new OnlineGame({ room: { ...client, client, ping: "", onClose() {} }, leave() {} });
  const fed = vi.spyOn(game, "advance");
  const screen = new TestScreen();
  void screen.terminal.show(() => game);

  const places = { drawn: [], newest: [] };
  for (let frameMs = 0; frameMs < END_MS; frameMs += FRAME_MS) {
    // As in TCP, a late view holds up those behind it.
    while (arrivals[0].dueMs <= frameMs) {
      const { view, dueMs } = arrivals.shift();
      nowMs = Math.max(nowMs, dueMs);
      state.view = view;
      events.emit("view", view);
      if (arrivals.length === 0) throw new Error("the journey ended before the frames did");
    }
    nowMs = frameMs;
    await screen.advance(1);
    if (frameMs < SETTLE_MS) continue;
    places.drawn.push(fed.mock.results.at(-1).value.camera.x);
    places.newest.push(state.view.camera.x);
  }
  const steps = (xs: number[]) => xs.slice(1).map((x, index) => way * (x - xs[index]));
  return { drawn: steps(places.drawn), newest: steps(places.newest) };
}

test.each([0, 90])(
  "each frame moves by about the same through 150 ms of delay and %i of jitter",
  async (jitterMs) => {
    const { drawn, newest } = await strides({ delayMs: 150, jitterMs });
    const usual = newest.reduce((sum, step) => sum + step) / newest.length;
    expect(usual).toBeGreaterThan(1);
    // A screen that drew the newest view would stand still in some frames.
    expect(newest).toContainEqual(expect.closeTo(0));
    expect(Math.min(...drawn) / usual).toBeGreaterThan(0.75);
    expect(Math.max(...drawn) / usual).toBeLessThan(1.25);
  },
  30_000,
);
