import { gzipSync } from "node:zlib";
import { checkLog } from "@arcade/rope-sim";
import { describe, expect, test } from "vitest";
import { axeViolations, CHROMIUM, openPage, readDownload, testServer } from "../testing/pages.js";
import { startStaticHost } from "../testing/static-host.js";
import { getButton, PATIENCE, press, waitForRoom } from "../testing/steps.js";

/** Makes the page's time, and so that of a room that it runs, pass `speed` times as fast from now on. */
function hurry(page, speed: number) {
  return page.evaluate((speed) => {
    const [now, start] = [performance.now.bind(performance), performance.now()];
    const later = setTimeout;
    performance.now = () => start + (now() - start) * speed;
    window.setTimeout = (work, ms = 0, ...rest) => later(work, ms / speed, ...rest);
    // Painting without a GPU would take the time that the room needs.
    const frames = new Map();
    let count = 0;
    window.requestAnimationFrame = (draw) => frames.set(++count, draw) && count;
    window.cancelAnimationFrame = (id) => frames.delete(id);
    setInterval(() => {
      for (const [id, draw] of [...frames]) frames.delete(id) && draw(performance.now());
    }, 300);
  }, speed);
}

test("the page carries its server's strict CSP, for a host that sends none, and its styles are lowered", async () => {
  const { url } = await testServer();
  const response = await fetch(`${url}/r/CODE`);
  const header = response.headers.get("content-security-policy");
  const [, tag] = /"Content-Security-Policy" content="(.*)"/.exec(await response.text());
  expect(header).toMatch(/^default-src 'none';/);
  expect(header).not.toMatch(/unsafe|\*/);
  // A tag may not name the ancestors.
  expect(`${tag}; frame-ancestors 'none'`.split("; ").sort()).toEqual(header.split("; ").sort());
  expect(await (await fetch(`${url}/healthz`)).text()).toBe("ok\n");
  // Safari 16 knows no nesting: no block of declarations may hold another block.
  for (const sheet of ["main", "agar"]) {
    expect(await (await fetch(`${url}/assets/${sheet}.css`)).text()).not.toMatch(/&|;[^{}]*\{/);
  }
});

describe.skipIf(!CHROMIUM)("on a static host, under a sub-path", () => {
  test("the lobby loads in under 60 kB gzipped, with no game's code, and hides what needs a server", async () => {
    const site = await startStaticHost();
    const page = await openPage(site);
    await getButton(page, "Start").waitFor();
    const listLoaded = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    let bytes = 0;
    for (const url of [site, ...(await listLoaded())]) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect(bytes).toBeGreaterThan(20_000);
    expect(bytes).toBeLessThan(60_000);
    expect((await listLoaded()).join()).not.toMatch(/(agar|rope)[\w-]*\.js/);
    expect(await page.locator("body").innerText()).not.toMatch(/room|Open to|link/i);
    expect(await axeViolations(page)).toEqual([]);

    await press(page, "Play the computer at rope");
    await waitForRoom(page);
    expect((await listLoaded()).join()).not.toMatch(/agar[\w-]*\.js/);
  });

  test("an agar round is set up, outlives a reload as a link, pauses, is played to its end and counted", async () => {
    const site = await startStaticHost();
    const page = await openPage(`${site}index.html`, { viewport: { width: 640, height: 480 } });
    await page.getByLabel("Seats").selectOption("3");
    await page.getByLabel("Round").selectOption("60");
    await press(page, "Start");
    await page.reload();
    expect(page.url()).toBe(`${site}index.html#play=agar&Seats=3&Round=60`);
    await page.getByText("2 teams, 1 min").waitFor();
    await page.getByRole("list", { name: "Leaderboard" }).getByText("Ada").waitFor();

    await page.keyboard.press("p");
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    await hurry(page, 10);
    await page.evaluate("new Promise((passed) => setTimeout(passed, 20_000))");
    const clock = page.getByRole("timer").first();
    const paused = await clock.innerText();
    await page.evaluate("new Promise((passed) => setTimeout(passed, 5000))");
    expect(await clock.innerText()).toBe(paused);
    await page.keyboard.press("p");
    await page.locator('[data-over="true"]').waitFor();
    await press(page, "Leave");
    await press(page, "Records");
    await page.getByText(/Rounds: .*1 (won|lost|drawn)/).waitFor();
    await page.getByRole("columnheader", { name: "Best sizes" }).waitFor();
  });

  test("a rope match is played to its end, with a pause that costs no time to pick, gives its log and counts on the ladder", async () => {
    const page = await openPage(await startStaticHost());
    await page.getByRole("combobox", { name: "Game" }).selectOption("rope");
    await page.getByLabel("Coach 2").selectOption("human");
    await page.getByText("give one of the coaches a strategy").waitFor();
    await page.getByLabel("Coach 2").selectOption("random");
    await press(page, "Start");
    await waitForRoom(page);
    await hurry(page, 5);
    const clock = page.getByRole("timer", { name: "Seconds left to pick" });
    await clock.waitFor();
    await press(page, "Pause");
    await page.evaluate("new Promise((passed) => setTimeout(passed, 21_000))");
    await press(page, "Resume");
    await expect.poll(async () => Number(await clock.innerText()), PATIENCE).toBeGreaterThan(5);
    await page.keyboard.type("245\n");

    // The rest of the picks run out.
    await hurry(page, 20);
    const [download] = await Promise.all([page.waitForEvent("download"), getButton(page, "Log of match 1").click()]);
    expect(checkLog(String(await readDownload(download))).findings).toEqual([]);
    await page.getByText(/Against random, rung 1 of 5: .*1 (won|lost|drawn)/).waitFor();
    await page.keyboard.press("r");
    await getButton(page, "Next match").waitFor({ state: "detached" });
    await press(page, "Leave");
    await page.reload();
    await press(page, "Rope ladder");
    await page.getByText(/random: .*1 (won|lost|drawn)/).waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a rope result leads on to the easiest coach that is unbeaten, on the same side of the rope", async () => {
    const page = await openPage(`${await startStaticHost()}#play=rope&Coach+1=thrifty&Coach+2=human`);
    await waitForRoom(page);
    await hurry(page, 50);
    await page.getByRole("button", { name: "Play random" }).waitFor();
    await page.keyboard.press("n");
    await page.locator(".rope").getByText("random", { exact: true }).first().waitFor();
    expect(page.url()).toContain("Coach+1=random&Coach+2=human");
  });

  test("a browser without Intl.Segmenter plays, and an older one is told which ones work", async () => {
    const site = await startStaticHost();
    const page = await openPage(site);
    await page.addInitScript("delete Intl.Segmenter");
    await page.reload();
    await press(page, "Play the computer at rope");
    await waitForRoom(page);
    await page.addInitScript("delete Array.prototype.toSorted");
    await page.reload();
    await page.getByText(/your browser cannot run it.*Firefox 121/s).waitFor();
  });
});
