import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { Recorder } from "./recorder.js";

const ADDRESS = /http:\/\/\S+/;
const VIEWPORT = { width: 1200, height: 675 };
const RACE_ROUNDS = 13;

/** A PNG of the browser client, as `play` leaves it. */
function takeStill(browser: Browser, play: (page: Page) => Promise<void>): Promise<Buffer> {
  return Recorder.run("serve --port 0 --quiet", async (server) => {
    await server.until(ADDRESS);
    const page = await browser.newPage({ viewport: VIEWPORT, colorScheme: "dark" });
    await page.goto(ADDRESS.exec(server.text)?.[0] ?? "");
    await play(page);
    const still = await page.screenshot();
    await page.close();
    return still;
  });
}

/** The first pull of a match of the Rope. */
export function takeRopeStill(browser: Browser): Promise<Buffer> {
  return takeStill(browser, async (page) => {
    await page.getByRole("textbox").first().fill("Ada");
    await page.getByRole("combobox", { name: "Game" }).selectOption("rope");
    await page.getByLabel("Coach 1").selectOption("lookahead");
    await page.getByRole("button", { name: "Create room" }).click();
    await page
      .getByText(/^Pull!/)
      .first()
      .waitFor();
    await sleep(400);
  });
}

/** A race some way into its lap, driven by the hints. */
export function takeRaceStill(browser: Browser): Promise<Buffer> {
  return takeStill(browser, async (page) => {
    await page.getByRole("button", { name: "Play the computer at race" }).click();
    await page.getByRole("button", { name: /^kidney/ }).click();
    await page.getByRole("button", { name: "Start the race" }).click();
    const hint = page.getByText(/Hint: .* moves? left/);
    for (let round = 1; round <= RACE_ROUNDS; round++) {
      if (round > 1) await page.keyboard.press("Enter");
      await hint.waitFor({ state: "detached" });
      await page.locator('.race[data-choosing="true"]').waitFor();
      await page.keyboard.press("i");
      await hint.waitFor();
    }
    // The view comes to rest.
    await sleep(1000);
  });
}
