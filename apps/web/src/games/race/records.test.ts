import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { makeShareLink, readShareLink } from "@arcade/play/race";
import { drawDailyTrack, leaveAlone } from "@arcade/racetrack";
import { toDigit } from "@arcade/racetrack/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { arcade, scratchFolder } from "../../../../cli/src/command/testing.js";
import { awkwardButtons, axeViolations, CHROMIUM, openPage } from "../../testing/pages.js";
import { SPRINT, waitForTurn } from "../../testing/race.js";
import { startStaticHost } from "../../testing/static-host.js";
import { askStore, getButton, PATIENCE, press } from "../../testing/steps.js";

const SMALL = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
];
const linkTrial = (site) => makeShareLink(site, { track: leaveAlone(SPRINT) });
const pressTool = (page, name) => page.locator(".race-tools").getByRole("button", { name }).click();

async function drive(page, digits) {
  await waitForTurn(page);
  await page.keyboard.type([...digits].map((digit) => `${digit}\n`).join(""));
}

const importText = (page, text) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer: Buffer.from(text) });

describe.skipIf(!CHROMIUM)("the profile in Chromium", () => {
  test("a record and its ghost survive a reload; a loss is tried again as practice, which a reload does not undo", async () => {
    const page = await openPage(linkTrial(await startStaticHost()), { hasTouch: true });
    await page.getByText("makes it practice").waitFor();
    await drive(page, "65566");
    await drive(page, "6");
    await page.getByText("Move 2: coast cost 1 move").waitFor();
    await page.getByText("Bronze!").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    for (const size of SMALL) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page)).toEqual([]);
    }

    await page.keyboard.press("a");
    await page.getByText("Practice: no medal").waitFor();
    await page.reload();
    await waitForTurn(page, "car a at (2, 2)");
    await drive(page, "666");
    await page.getByText("Winner: car a; the ghost took 6").waitFor();
    await page.getByText("Practice: no medal").waitFor();

    await pressTool(page, "Race again");
    await page.getByText("makes it practice").waitFor();
    for (const size of SMALL) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page)).toEqual([]);
    }
    await drive(page, "6666");
    await page.getByText("Perfect! New record, by 2 moves.").waitFor();
  });

  test("the daily track is the terminal's, starts a streak that another tab sees, and goes by export through a terminal to another browser", async () => {
    const site = await startStaticHost();
    const page = await openPage(site, { timezoneId: "Pacific/Auckland" });
    await page.clock.setFixedTime("2027-01-14T20:00:00Z");
    const other = await page.context().newPage();
    await other.goto(`${site}#/records`);
    await press(page, "Drive it");
    await page.getByRole("heading", { name: "daily-2027-01-15" }).waitFor();
    await press(page, "Share");
    const { track } = readShareLink(await page.getByLabel("The link").inputValue());
    expect(track).toEqual(drawDailyTrack("2027-01-15"));
    await press(page, "Close");

    await page.bringToFront();
    const { route } = JSON.parse(arcade(["race", "solve", "daily-2027-01-15", "--json"]).stdout);
    await drive(page, route.map(toDigit));
    await pressTool(page, "Result");
    const result = await page.getByRole("textbox", { name: "The result" }).inputValue();
    expect(result).toContain("🏆 perfect");
    await press(page, "Close");
    await press(page, "Tracks");
    await press(page, "Lobby");
    await page.getByText("perfect. Streak: 1 day.").waitFor();
    await press(page, "Your result");
    expect(await page.getByRole("textbox", { name: "The result" }).inputValue()).toBe(result);

    await other.getByRole("row", { name: /2027-01-15.*perfect/ }).waitFor();
    await other.getByText("The records of Ada").waitFor();
    expect(await axeViolations(other)).toEqual([]);
    const [download] = await Promise.all([other.waitForEvent("download"), press(other, "Export")]);
    const cwd = scratchFolder();
    vi.stubEnv("ARCADE_HOME", cwd);
    onTestFinished(() => void vi.unstubAllEnvs());
    await download.saveAs(join(cwd, "page.json"));
    expect(arcade(["records", "--import", "page.json"], { cwd }).status).toBe(0);
    arcade(["records", "--export", "mine.json"], { cwd });
    const exported = await readFile(join(cwd, "mine.json"), "utf8");
    const fresh = await openPage(`${site}#/records`, { name: null });
    await importText(fresh, exported.slice(0, 100));
    await fresh.getByText("mine.json is damaged").waitFor();
    await importText(fresh, exported);
    await fresh.getByText("Merged, with 1 new or better race record.").waitFor();
    await fresh.getByRole("row", { name: /2027-01-15.*perfect/ }).waitFor();
  });

  test("what a full store refuses is named, and is saved later on top of what another tab has saved", async () => {
    const site = await startStaticHost();
    const page = await openPage(site);
    await page.evaluate(`window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("It is full.", "QuotaExceededError"); };`);
    await page.getByLabel("Seats").selectOption("4");
    await page.getByText("cannot be written (It is full).").waitFor();
    const other = await page.context().newPage();
    // The first tab is not told, as when both write at the same moment.
    await other.addInitScript("BroadcastChannel.prototype.postMessage = () => {}");
    await other.goto(site);
    await other.getByLabel("Round").selectOption("120");
    await expect.poll(() => askStore(other, 'get("arcade-profile")'), PATIENCE).toContain("120");

    await page.evaluate("void (IDBObjectStore.prototype.put = put)");
    await page.getByLabel(/^Teams/).selectOption("3");
    await page.getByText("cannot be written").waitFor({ state: "detached" });
    await other.reload();
    const answers = ["Seats", "Teams", "Round"].map((label) => other.getByLabel(new RegExp(`^${label}`)).inputValue());
    expect(await Promise.all(answers)).toEqual(["4", "3", "120"]);
  });

  test.each([
    ['{"version": 1, "na', "is damaged"],
    ['{"version": 2}', "is from a newer Arcade"],
  ])("the profile %s is named and left as it is, and play goes on", async (stored, fault) => {
    const site = await startStaticHost();
    const page = await openPage(site);
    await getButton(page, "Records").waitFor();
    await askStore(page, `put('${stored}', "arcade-profile")`);
    await page.reload();
    await page.getByText(`The profile in this browser ${fault}`).waitFor();
    await page.goto(linkTrial(site));
    await drive(page, "6666");
    await page.getByText("Perfect!").waitFor();
    await page.getByText("new records are not saved").waitFor();
    expect(await askStore(page, 'get("arcade-profile")')).toBe(stored);
  });
});
