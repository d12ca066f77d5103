import { readFileSync } from "node:fs";
import { Replay } from "@arcade/agar-engine";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  openPage,
  PHONE,
  PHONE_SIZES,
  readDownload,
} from "../../testing/pages.js";
import { startStaticHost } from "../../testing/static-host.js";
import { getButton, press } from "../../testing/steps.js";

const RELEASED = readFileSync(
  new URL("../../../../../packages/agar-engine/src/replay/version-1.replay", import.meta.url),
);

const open = (page: Page, buffer: Buffer) =>
  page.locator("input[type=file]").setInputFiles({ name: "a.replay", mimeType: "application/octet-stream", buffer });

describe.skipIf(!CHROMIUM)("agar replays in a browser", () => {
  it("saves a game against the computer as a file that plays to its hash, here too", async () => {
    const page = await openPage(`${await startStaticHost()}#play=agar&Mode=comeback`);
    await page.getByText(/Whoever leads melts/).waitFor();
    await page.getByText("4:58").waitFor();
    await page.keyboard.press("p");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save this round")]);
    const bytes = await readDownload(download);
    const replay = new Replay(bytes);
    while (replay.tick < replay.ticks) replay.step();
    expect(replay.hash()).toBe(replay.recordedHash);

    await press(page, "Resume");
    await press(page, "Leave");
    await press(page, "Watch an Agar replay");
    await open(page, bytes);
    await page.getByText("Watching Ada").waitFor();
    await page.keyboard.press("End");
    await page.getByText("The recording ends here").waitFor();
  });

  it("names what is wrong with a file, and plays a released one by keyboard on a phone", async () => {
    const page = await openPage(`${await startStaticHost()}#/replay`, PHONE);
    await open(page, Buffer.from("a shopping list"));
    await page.getByText("a.replay: the file is not an agar replay.").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await open(page, RELEASED.subarray(0, -3));
    await page.getByText("the file is cut short").waitFor();
    await open(page, RELEASED);
    await page.getByText("the file is cut short").waitFor({ state: "hidden" });
    for (const key of ["Space", "Home", "ArrowUp"]) await page.keyboard.press(key);
    await getButton(page, "Play").waitFor();
    await page.getByText("2×").waitFor();
    await page.getByText(/^0:00 \//).waitFor();
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page), JSON.stringify(size)).toEqual([]);
    }
    await page.getByRole("slider", { name: "Time" }).press("End");
    await getButton(page, "Again").waitFor();
    expect(await page.getByText("hashes differ").count()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });
});
