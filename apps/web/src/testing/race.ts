import { type Point, parseTrack } from "@arcade/racetrack";
import type { Page } from "playwright-core";
import { Viewport } from "../games/race/board/viewport.js";

/** Small enough to be shown whole on a phone. Speeding up four times wins. */
export const SPRINT_TEXT = `\
##############
#         >  #
#a        >  #
#         >  #
#b        >  #
##############
`;
export const SPRINT = parseTrack(SPRINT_TEXT);

/** Waits until the page has a person choose a move, with a car where it is said to be. */
export async function waitForTurn(page: Page, car = "car"): Promise<void> {
  await page.locator(`.race[data-choosing="true"] canvas[aria-label*="${car}"]`).waitFor();
}

/** The pixel of a cell of the sprint. */
export async function locateCell(page: Page, cell: Point): Promise<[number, number]> {
  const { x, y, width, height } = await page.locator(".race-board").boundingBox();
  const view = Object.assign(new Viewport(SPRINT), { width, height });
  view.show(view.whole);
  const at = view.toScreen(cell);
  return [x + at.x, y + at.y];
}
