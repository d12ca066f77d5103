import { readFile } from "node:fs/promises";
import { formatLog, type MatchEvent } from "@arcade/rope-sim";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  openPage,
  type PageOptions,
  PHONE,
  PHONE_SIZES,
  testServer,
} from "../../testing/pages.js";

/** A private room in which the page coaches team 1 and waits for a rival, and a client that watches it. */
async function coach(settings = {}, options: PageOptions = {}) {
  const server = await testServer({ settings });
  const founder = server.client("Eve");
  const { room } = await founder.create({ game: "rope", private: true, coaches: ["human", "human"] });
  const watcher = server.client("Wes");
  await watcher.join(room.code, { watch: true });
  founder.leave();
  const page = await openPage(`${server.url}/r/${room.code}`, options);
  await page.getByRole("heading", { name: "Waiting for a second coach" }).waitFor();
  return { server, page, watcher, code: room.code };
}

const card = (page: Page, number: number) =>
  page.getByRole("group", { name: "Team 1" }).getByRole("button", { name: `Contestant ${number}` });

async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: label }).click()]);
  return readFile(await file.path(), "utf8");
}

const triosOf = (events: readonly MatchEvent[]) =>
  events.filter(({ action }) => action === "startTrial").map(({ snapshot }) => snapshot.teams[0].rope.toSorted());

describe.skipIf(!CHROMIUM)("a rope room in Chromium", { timeout: 60_000 }, () => {
  test("a match is coached to its end by click and by keyboard, and its log downloads", async () => {
    const { server, page, watcher, code } = await coach({ resultSeconds: 600 }, { reducedMotion: "reduce" });
    const rival = server.client("Bob");
    rival.on("rope-pick", () => rival.pick([1, 3, 5]));
    await rival.join(code);
    const sent: number[][] = [];
    const result = page.getByText("Next match in");
    for (;;) {
      await page.getByText("Pick three to pull").or(result).filter({ visible: true }).waitFor();
      if (await result.isVisible()) break;
      if (sent.length % 6 === 0) {
        for (const number of [1, 2, 3]) await card(page, number).click();
        await page.getByRole("button", { name: "Send them in" }).click();
        sent.push([1, 2, 3]);
      } else {
        // The second 1 takes the first back, and the 5 pushes the 3 out.
        for (const key of ["1", "1", "3", "2", "4", "5", "Enter"]) await page.keyboard.press(key);
        sent.push([2, 4, 5]);
      }
    }
    await expect.poll(() => watcher.state?.ropeStatus?.phase).toBe("over");
    const events = watcher.state?.ropeEvents ?? [];
    expect(triosOf(events)).toEqual(sent);
    expect(await page.locator(".rope-score").textContent()).toBe(events.at(-1)?.snapshot.score.join(" : "));
    expect(await download(page, "Download the log")).toBe(formatLog(events));
    expect(await page.evaluate("document.getAnimations().length")).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("a phone waits for the second coach, then picks by touch against a clock, and axe finds nothing", async () => {
    const { server, page, watcher, code } = await coach({}, PHONE);
    expect(await page.locator(".rope-link").textContent()).toBe(`${server.url}/r/${code}`);
    expect(await axeViolations(page)).toEqual([]);

    const rival = server.client("<b>Bob</b>");
    await rival.join(code);
    await page.getByText("Pick three to pull").waitFor();
    expect(await page.locator(".rope-corner.team-2 strong").textContent()).toBe("<b>Bob</b>");
    expect(Number(await page.getByRole("timer", { name: "Seconds left" }).textContent())).toBeGreaterThan(10);
    for (const number of [5, 1, 3]) await card(page, number).tap();
    await page.getByText("1, 3, 5 are ready").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("button", { name: "Send them in" }).tap();
    rival.pick([1, 2, 3]);
    await page.getByText("Pick three to pull").waitFor();
    await expect.poll(() => triosOf(watcher.state?.ropeEvents ?? [])).toEqual([[1, 3, 5]]);
  });

  test("on any phone a coach reads the goal and can reach every card, even while a rival chats", async () => {
    const { server, page, code } = await coach({ pickSeconds: 600 }, PHONE);
    await page.getByText("Pull the mark left to -4, or lead after 6 trials.").waitFor();
    const rival = server.client("Bob");
    await rival.join(code);
    await card(page, 2).tap();
    await page.getByText("Pick 2 more").waitFor();
    await expect
      .poll(() => page.locator(".team-1 .rope-card small").allTextContents())
      .toEqual(["resting", "picked", "resting", "resting", "resting"]);
    expect(await page.locator(".team-2 .rope-state").textContent()).toBe("Coach: picking");
    rival.chat("a line that is long enough to reach right across the screen of any phone");
    await page.getByText("a line that is long").waitFor();
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page), JSON.stringify(size)).toEqual([]);
      const scene = await page.locator(".rope-scene").boundingBox();
      expect(scene.height / scene.width, JSON.stringify(size)).toBeLessThan(2 / 3);
    }
  });

  test("Enter opens the chat, but not while it is the key that sends a pick", async () => {
    const { server, page, code } = await coach({ pickSeconds: 600 });
    const message = page.getByRole("textbox", { name: "Message" });
    await page.keyboard.press("Enter");
    expect(await message.isVisible()).toBe(true);
    await page.keyboard.press("Enter");
    expect(await message.isVisible()).toBe(false);
    await server.client("Bob").join(code);
    await page.getByText("Pick three to pull").waitFor();
    await page.keyboard.press("Enter");
    expect(await message.isVisible()).toBe(false);
  });

  test("a seat that a strategy stands in for is shown as the computer's", async () => {
    const { server, page, code } = await coach();
    const name = page.locator(".rope-corner.team-2 strong");
    expect(await name.textContent()).toBe("Free seat");
    const rival = server.client("Bob");
    await rival.join(code);
    await name.getByText("Bob").waitFor();
    rival.leave();
    await name.getByText("Computer").waitFor();
  });

  test("a tab that was hidden for a whole match shows the next at once, and offers the finished log", async () => {
    const server = await testServer();
    const player = server.client("Bob");
    const { room } = await player.create({ game: "rope", coaches: ["human", "strongest"] });
    const page = await openPage(`${server.url}/r/${room.code}?watch`);
    await page.getByText("Trial 1: the coaches pick.").waitFor();
    // A headless tab is never hidden, so its frames are held back as a hidden tab's would be.
    await page.evaluate(`{
      const request = requestAnimationFrame, held = [];
      window.requestAnimationFrame = (draw) => held.push(draw);
      window.reveal = () => { window.requestAnimationFrame = request; held.forEach(request); return held.length; };
    }`);
    const stop = player.on("rope-pick", () => player.pick([1, 2, 3]));
    player.pick([1, 2, 3]);
    while ((await player.next("rope-status")).phase !== "over");
    stop();
    const events = player.state?.ropeEvents ?? [];
    await player.next("rope-pick");

    expect(await page.evaluate("reveal()")).toBe(1);
    expect(await download(page, "Last match's log")).toBe(formatLog(events));
    await page.getByText("Game 1 of 3 · Trial 1 of 6").waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });
});
