import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { Recorder } from "./recorder.js";

const ADDRESS = /http:\/\/\S+/;
/** The size of the terminal's stills, so that the two line up. */
const VIEWPORT = { width: 1408, height: 832 };
const AGAR_MATCH = "--seed 3 --teams 4 --bots 20 --seconds 100 --set startSize=200 --set boardSize=400";
const RACE_ROUNDS = 13;

/** As a JPEG, which holds the page's textures in far fewer bytes than a PNG. */
const shoot = (page: Page): Promise<Buffer> => page.screenshot({ type: "jpeg", quality: 70 });

/** Opens the browser client for as long as `play` takes to return its picture. */
function takeStill(browser: Browser, play: (page: Page) => Promise<Buffer>): Promise<Buffer> {
  return Recorder.run("serve --port 0 --quiet", async (server) => {
    await server.until(ADDRESS);
    const page = await browser.newPage({ viewport: VIEWPORT, colorScheme: "dark" });
    await page.goto(ADDRESS.exec(server.text)?.[0] ?? "");
    const still = await play(page);
    await page.close();
    return still;
  });
}

/** The busiest of some moments of a replay, which unlike a live match goes the same way each time. */
export async function takeAgarStill(browser: Browser): Promise<Buffer> {
  const buffer = await Recorder.run(`agar simulate ${AGAR_MATCH} --record match.replay --json`, async (arcade) => {
    await arcade.ended;
    return readFileSync(join(arcade.folder, "match.replay"));
  });
  return takeStill(browser, async (page) => {
    await page.getByText("Watch an Agar replay").click();
    const file = { name: "match.replay", mimeType: "application/octet-stream", buffer };
    await page.locator('.agar-replay input[type="file"]').setInputFiles(file);
    await page.getByRole("slider", { name: "Time" }).waitFor();
    const stills: Buffer[] = [];
    for (const tenth of "12345") {
      await page.keyboard.press(tenth);
      await page.getByText(`0:${tenth}2 / `).waitFor();
      stills.push(await shoot(page));
    }
    return stills.reduce((most, still) => (still.length > most.length ? still : most));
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
    return shoot(page);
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
    return shoot(page);
  });
}
