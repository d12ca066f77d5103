import type { View } from "@arcade/agar-engine";
import { describe, expect, it } from "vitest";
import { axeViolations, CHROMIUM, MOTION, openPage, type PageOptions, PHONE, testServer } from "../../testing/pages.js";

// Players start large enough to split and throw, on a board with nothing else to change their cells.
const agar = { startSize: 4000, spikes: 0, mergeSeconds: 600 };

/** A page that plays, and a watcher who tells what the server made of its input. */
async function play(options: PageOptions = {}) {
  const server = await testServer({ agar });
  const watcher = server.client("Watcher");
  const { room } = await server.client("Host").create({ game: "agar", seats: 2 });
  const page = await openPage(`${server.url}/r/${room.code}`, { ...MOTION, ...options });
  await page.getByRole("timer").waitFor();
  await watcher.join(room.code, { watch: true });
  const until = async (holds: (view: View) => boolean): Promise<View> => {
    for (;;) {
      const view = await watcher.next("view");
      if (holds(view)) return view;
    }
  };
  const { leaderboard } = await until(() => true);
  watcher.follow(leaderboard.find(({ name }) => name === "Ada")?.id ?? null);
  const start = await until(({ player }) => player?.name === "Ada");
  return { page, until, start };
}

const pieces = (view: View) => view.cells.filter(({ name }) => name === "Ada").length;
const hasThrown = (view: View) => view.food.some(({ team }) => team !== null);
/** The way along x that has room, as 1 or -1. */
const inward = (view: View) => (view.camera.x < view.boardSize / 2 ? 1 : -1);

describe.skipIf(!CHROMIUM)("agar in a browser", () => {
  it("aims with the mouse, throws on a right click with no context menu, and splits on a left click", async () => {
    const { page, until, start } = await play();
    await page.evaluate("addEventListener('contextmenu', (event) => { window.menu = !event.defaultPrevented; })");
    const x = 640 + 300 * inward(start);
    await page.mouse.move(x, 382);
    await until(({ camera }) => (camera.x - start.camera.x) * inward(start) > 3);
    await page.mouse.click(x, 382, { button: "right" });
    expect(pieces(await until(hasThrown))).toBe(1);
    expect(await page.evaluate("window.menu")).toBe(false);
    await page.mouse.click(x, 382);
    await until((view) => pieces(view) === 2);
  });

  it("steers with the arrows, throws on W and splits on Space", async () => {
    const { page, until, start } = await play();
    await page.keyboard.down(inward(start) > 0 ? "ArrowRight" : "ArrowLeft");
    await until(({ camera }) => (camera.x - start.camera.x) * inward(start) > 3);
    await page.keyboard.press("w");
    expect(pieces(await until(hasThrown))).toBe(1);
    await page.keyboard.press("Space");
    await until((view) => pieces(view) === 2);
  });

  it("steers by a drag on a phone, where only the buttons throw and split", async () => {
    const { page, until, start } = await play(PHONE);
    await page.touchscreen.tap(180, 300);
    const touch = await page.context().newCDPSession(page);
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 180, y: 300 }] });
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: 180 + 70 * inward(start), y: 300 }],
    });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await until(({ camera }) => (camera.x - start.camera.x) * inward(start) > 3);
    await page.getByRole("button", { name: "Throw" }).tap();
    expect(pieces(await until(hasThrown))).toBe(1);
    await page.getByRole("button", { name: "Split" }).tap();
    expect(pieces(await until((view) => pieces(view) > 1))).toBe(2);
    expect(await page.evaluate("document.querySelector('.agar-board').width")).toBe(720);
  });

  it("leaves the keys to an open help sheet, which tells of the controls, the spikes and a watcher's keys", async () => {
    const { page, until } = await play();
    await page.keyboard.press("h");
    const help = await page.getByRole("dialog").textContent();
    for (const words of ["Right click, W", "spike bursts", "whole board"]) expect(help).toContain(words);
    expect(await axeViolations(page)).toEqual([]);
    await page.locator("dialog dl").first().click();
    await page.keyboard.press("Space");
    await page.keyboard.press("Escape");
    await page.keyboard.press("w");
    expect(pieces(await until(hasThrown))).toBe(1);
  });

  it("lets go of an arrow that is held when the window loses the focus", async () => {
    const { page, until, start } = await play();
    await page.keyboard.down(inward(start) > 0 ? "ArrowRight" : "ArrowLeft");
    let before = await until(({ camera }) => (camera.x - start.camera.x) * inward(start) > 3);
    await page.evaluate("dispatchEvent(new Event('blur'))");
    const { camera } = await until((view) => {
      const rests = view.camera.x === before.camera.x;
      before = view;
      return rests;
    });
    // Not because it has reached the far edge.
    expect(Math.abs(camera.x - start.camera.x)).toBeLessThan(start.boardSize / 3);
  });

  it("shows the present at once after a time without frames, as in a hidden tab", async () => {
    const { page, until, start } = await play();
    await page.evaluate(`window.frame = requestAnimationFrame;
      new Promise((held) => { requestAnimationFrame = (draw) => { window.draw = draw; held(); }; })`);
    const from = await until(({ tick }) => tick > start.tick);
    const later = await until(({ secondsLeft }) => secondsLeft < from.secondsLeft - 4);
    const clock = await page.evaluate<string>(`requestAnimationFrame = frame;
      draw(performance.now());
      Promise.resolve().then(() => document.querySelector("[role=timer]").textContent)`);
    const [minutes, seconds] = clock.split(":").map(Number);
    expect(60 * minutes + seconds).toBeLessThan(later.secondsLeft + 2);
  });
});
