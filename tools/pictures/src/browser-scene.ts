import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import { Recorder } from "./recorder.js";

const ADDRESS = /http:\/\/\S+/;
const VIEWPORT = { width: 1200, height: 675 };

/** A PNG of the browser client, in the first pull of a match of the Rope. */
export function browserStill(browser: Browser): Promise<Buffer> {
  return Recorder.run("serve --port 0 --quiet", async (server) => {
    await server.until(ADDRESS);
    const page = await browser.newPage({ viewport: VIEWPORT, colorScheme: "dark" });
    await page.goto(ADDRESS.exec(server.text)?.[0] ?? "");
    await page.getByRole("textbox").first().fill("Ada");
    await page.getByRole("combobox", { name: "Game" }).selectOption("rope");
    await page.getByLabel("Coach 1").selectOption("lookahead");
    await page.getByRole("button", { name: "Create room" }).click();
    await page
      .getByText(/^Pull!/)
      .first()
      .waitFor();
    await sleep(400);
    const still = await page.screenshot();
    await page.close();
    return still;
  });
}
