import { TEAM_COLORS } from "@arcade/play/rope";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { Visitor } from "../../../cli/src/online/testing/visitor.js";
import { CHROMIUM, openPage, testServer } from "../testing/pages.js";

// A bare board that fits in every camera, so that all are in sight wherever they start, and none outgrows another.
const agar = {
  boardSize: 100,
  pellets: 0,
  spikes: 0,
  // Cells stay just large enough on the screen to bear their names.
  startSize: 200,
  zoomSmallSize: 200,
  zoomSmallShare: 0.06,
};

const NAMES = ["Ada", "Bob", "Cy"];
const PATIENCE = { timeout: 30_000 };

const leaders = async (page: Page) => (await page.locator(".agar-leaders .agar-name").allInnerTexts()).sort();

/** The words that the page paints on its board within the next two frames. */
function painted(page: Page) {
  return page.evaluate(async () => {
    const words: string[] = [];
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...place) {
      words.push(text);
      fillText.call(this, text, ...place);
    };
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    prototype.fillText = fillText;
    return words;
  });
}

test.skipIf(!CHROMIUM)("two pages and a terminal in one match see each other's names, cells and moves", async () => {
  const { url } = await testServer({ agar });
  const cy = await new Visitor(url, "Cy").enter((client) => client.create({ game: "agar", seats: 3 }));
  const ada = await openPage(`${url}/r/${cy.code}`, { name: "Ada" });
  const bob = await openPage(`${url}/r/${cy.code}`, { name: "Bob" });

  for (const page of [ada, bob]) {
    await expect.poll(() => leaders(page), PATIENCE).toEqual(NAMES);
    await expect.poll(() => painted(page), PATIENCE).toEqual(expect.arrayContaining(NAMES));
  }
  await cy.sees((screen) => NAMES.every((name) => new RegExp(` \\d ${name}`).test(screen)));

  const adasCell = () => cy.client.state.view.cells.find(({ name }) => name === "Ada");
  const { x } = adasCell();
  const way = x < cy.client.state.view.boardSize / 2 ? 1 : -1;
  await ada.mouse.move(640 + way * 300, 380);
  await cy.sees(() => way * (adasCell().x - x) > 20);

  await cy.press("q", "q");
  await cy.played;
  for (const page of [ada, bob]) await expect.poll(() => leaders(page), PATIENCE).not.toContain("Cy");
});

test.skipIf(!CHROMIUM)("the Rope's teams wear the terminal's colours on the page", async () => {
  const server = await testServer({ agar });
  const { room } = await server.client().create({ game: "rope", coaches: ["human", "human"] });
  const page = await openPage(`${server.url}/r/${room.code}?watch`);
  const kitOf = (side) =>
    page
      .locator(`.figure.team-${side}`)
      .first()
      .evaluate((figure) => getComputedStyle(figure).getPropertyValue("--kit"));
  expect([await kitOf(1), await kitOf(2)]).toEqual(TEAM_COLORS.map((color) => `#${color.toString(16)}`));
});
