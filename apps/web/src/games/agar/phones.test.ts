import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  openPage,
  PHONE,
  PHONE_SIZES,
  testServer,
} from "../../testing/pages.js";

const LONG_NAME = "Wolfeschlegelsteinhausen";

async function enter(query: string, teams = 8) {
  const server = await testServer({ agar: { pellets: 0, spikes: 0 } });
  const { room } = await server.client("Host").create({ game: "agar", seats: 10, teams });
  const page = await openPage(`${server.url}/r/${room.code}${query}`, { ...PHONE, name: LONG_NAME });
  await page.getByRole("timer").waitFor();
  return page;
}

/** The parts that leave the game's box or lie on one another. `clear` is a share of the board's shorter side, in its middle. */
function findOverlaps(page: Page, clear: number) {
  return page.evaluate((share) => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [root, board] = [box(".agar"), box(".agar-board")];
    const side = share * Math.min(board.width, board.height);
    const parts = [...document.querySelectorAll(".agar-layout > :not(.agar-board, .agar-surface, .sr-only)")]
      .filter((part) => part.checkVisibility())
      .map((part) => [part.className, part.getBoundingClientRect()]);
    parts.push([
      "play",
      new DOMRect(board.x + (board.width - side) / 2, board.y + (board.height - side) / 2, side, side),
    ]);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return parts.flatMap(([name, a], index) => [
      ...(a.left < root.left || a.right > root.right || a.top < root.top || a.bottom > root.bottom ? [name] : []),
      ...parts.slice(index + 1).flatMap(([other, b]) => (meet(a, b) ? [`${name} on ${other}`] : [])),
    ]);
  }, clear);
}

async function expectFit(page: Page, clear: number) {
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    expect([...(await findOverlaps(page, clear)), ...(await awkwardButtons(page))], JSON.stringify(size)).toEqual([]);
  }
  expect(await axeViolations(page)).toEqual([]);
}

describe.skipIf(!CHROMIUM)("agar on a phone", () => {
  it("tells a newcomer the goal, dims the moves that they are too small for, and covers neither cell nor button", async () => {
    const page = await enter("");
    await page.getByText(/You are on team \w+/).waitFor();
    for (const name of ["Split at 100", "Throw at 400"]) {
      expect(await page.getByRole("button", { name }).isDisabled()).toBe(true);
    }
    await expectFit(page, 0.25);
  });

  it("covers neither the player whom a watcher follows nor any of the whole board", async () => {
    const page = await enter("?watch");
    await expectFit(page, 0.25);
    await page.getByRole("button", { name: "Whole board" }).tap();
    await page.getByText("Watching the whole board").waitFor();
    await expectFit(page, 1);
  });

  it("writes a long name whole and unsqueezed, by its cell and on the leaderboard", async () => {
    const page = await enter("", 2);
    const drawn = await page.evaluate(
      (name) =>
        new Promise((resolve) => {
          CanvasRenderingContext2D.prototype.fillText = function (text, _x, _y, maxWidth) {
            if (text === name) resolve({ pixels: Number(/(\d+)px/.exec(this.font)[1]), maxWidth });
          };
        }),
      LONG_NAME,
    );
    expect(drawn).toEqual({ pixels: 11, maxWidth: undefined });
    const listed = page.getByRole("list", { name: "Leaderboard" }).getByText(LONG_NAME);
    expect(await listed.evaluate((name) => name.clientWidth > 0 && name.scrollWidth <= name.clientWidth)).toBe(true);
  });
});
