import { formatLog, type MatchEvent } from "@arcade/rope-sim";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  MOTION,
  openPage,
  type PageOptions,
  PHONE,
  PHONE_SIZES,
  readDownload,
  testServer,
} from "../../testing/pages.js";
import { NETWORK_ERRORS, startRelay } from "../../testing/relay.js";
import { PATIENCE } from "../../testing/steps.js";

type Options = PageOptions & { pickSeconds?: number };

/** A private room in which the page, behind a relay, coaches team 1 and waits for a rival. A client watches. */
async function wait({ pickSeconds = 600, ...options }: Options = {}) {
  const server = await testServer({ settings: { pickSeconds, resultSeconds: 600 } });
  const relay = await startRelay(server.url);
  const founder = server.client("Eve");
  const { room } = await founder.create({ game: "rope", private: true, coaches: ["human", "human"] });
  const watcher = server.client("Wes");
  await watcher.join(room.code, { watch: true });
  founder.leave();
  const page = await openPage(`${relay.url}/r/${room.code}`, options);
  await page.getByRole("heading", { name: "Waiting for a second coach" }).waitFor();
  const events = () => watcher.state.ropeEvents;
  return { server, relay, page, events, code: room.code };
}

/** The same once the rival has come, at the first pick. */
async function coach(options: Options = {}, name = "Bob") {
  const room = await wait(options);
  const rival = room.server.client(name);
  await rival.join(room.code);
  await room.page.getByText("Pick three to pull").waitFor();
  return { ...room, rival };
}

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const card = (page: Page, number: number) => button(page, `Contestant ${number}`);
const chosen = (page: Page) => page.locator("[aria-pressed=true] .rope-shirt").allTextContents();
const listTrios = (events: readonly MatchEvent[]) =>
  events.filter(({ action }) => action === "startTrial").map(({ snapshot }) => snapshot.teams[0].rope.toSorted());

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

async function download(page: Page, label: string | RegExp) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).last().click()]);
  return { name: file.suggestedFilename(), text: String(await readDownload(file)) };
}

/** Answers every call by keyboard until the result shows. Returns how many there were. */
async function playOut(page: Page, rival) {
  const stop = rival.on("rope-pick", () => rival.pick([1, 3, 5]));
  if (rival.state.pick) rival.pick([1, 3, 5]);
  for (let picks = 0; ; picks++) {
    await page.getByText("Pick three to pull").or(button(page, "Next match")).waitFor();
    if (await button(page, "Next match").isVisible()) {
      stop();
      return picks;
    }
    // The second 1 takes the first back, and the 5 pushes the 3 out.
    await press(page, "1", "1", "3", "2", "4", "5", "Enter");
  }
}

async function expectFit(page: Page) {
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    const spill = await page
      .locator(".rope")
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
    expect([spill, await awkwardButtons(page)], JSON.stringify(size)).toEqual([[0, 0], []]);
  }
  expect(await axeViolations(page)).toEqual([]);
}

describe.skipIf(!CHROMIUM)("a rope room in Chromium", () => {
  test("chosen cards outlast a cut and a reload, and so does one chosen during the cut", async () => {
    const { relay, page, rival, events } = await coach({ allowErrors: NETWORK_ERRORS });
    await press(page, "2");
    relay.cut();
    await page.getByText(/reconnect/i).waitFor();
    await press(page, "5");
    relay.mend();
    await page.getByText(/reconnect/i).waitFor({ state: "hidden" });
    expect(await chosen(page)).toEqual(["2", "5"]);
    // The server reads in order, so once it has passed this line on it knows of the cards.
    await press(page, "t");
    await page.getByRole("textbox", { name: "Message" }).fill("back");
    await press(page, "Enter");
    await expect.poll(() => rival.state.chat.map(({ text }) => text), PATIENCE).toContain("back");
    await page.reload();
    await page.getByText("Pick 1 more").waitFor();
    await press(page, "4", "Enter");
    rival.pick([1, 2, 3]);
    await expect.poll(() => listTrios(events()), PATIENCE).toEqual([[2, 4, 5]]);
  });

  test("a pick that is sent during a cut is not called sent, and goes out on return", async () => {
    const { relay, page, rival, events } = await coach({ allowErrors: NETWORK_ERRORS });
    relay.cut();
    await page
      .getByText(/reconnect/i)
      .first()
      .waitFor();
    await press(page, "1", "4", "5", "Enter");
    await page.getByText("1, 4, 5 go in once the line is back").waitFor();
    relay.mend();
    rival.pick([1, 2, 3]);
    await expect.poll(() => listTrios(events()), PATIENCE).toEqual([[1, 4, 5]]);
  });

  test("a time-out during a cut plays the chosen cards, and is told on return", async () => {
    const { relay, page, rival, events } = await coach({ pickSeconds: 8, allowErrors: NETWORK_ERRORS });
    const heard = rival.next("chat", ({ text }) => text === "x");
    await page.keyboard.type("245tx\n");
    await heard;
    relay.cut();
    await expect.poll(() => listTrios(events())[0], PATIENCE).toEqual([2, 4, 5]);
    relay.mend();
    await page.getByText("Time ran out, so the three you chose were picked.").waitFor();
  });

  test("a pick is confirmed, and a double click or an Enter too many does no harm", async () => {
    const { page, rival, events } = await coach();
    for (const number of [5, 1, 3]) await card(page, number).click();
    await button(page, "Send them in").dblclick();
    await page.getByText("Sent: 1, 3, 5").waitFor();
    expect(await chosen(page)).toEqual(["1", "3", "5"]);
    await press(page, "Enter", "Enter");
    rival.pick([1, 2, 3]);
    await page.getByText("Pick three to pull").waitFor();
    await press(page, "2", "3", "4", "Enter");
    rival.pick([1, 2, 3]);
    await expect.poll(() => listTrios(events()).join(" "), PATIENCE).toBe("1,3,5 2,3,4");
    expect(rival.state.chat.filter(({ from }) => from !== null)).toEqual([]);
    expect(await page.getByText("No pick is due").count()).toBe(0);
  });

  test("a tab that was hidden, and so had no frames, queues none and shows the present with its first", async () => {
    const { page, rival, events } = await coach();
    await press(page, "1", "2", "3", "Enter");
    await page.getByText("Sent: 1, 2, 3").waitFor();
    await page.evaluate(`window.held = new Map();
      window.requestAnimationFrame = (draw) => { const id = Math.random(); held.set(id, draw); return id; };
      window.cancelAnimationFrame = (id) => held.delete(id);`);
    rival.pick([1, 2, 3]);
    await rival.next("rope-pick");
    // The page reads in order, so once it shows this line it has had the whole trial.
    rival.chat("your turn");
    await expect.poll(() => page.getByText("your turn").count(), PATIENCE).toBe(1);
    expect(listTrios(events())).toEqual([[1, 2, 3]]);
    expect(await page.getByText("Pick three to pull").count()).toBe(0);
    await expect.poll(() => page.evaluate("held.size"), PATIENCE).toBe(1);
    await page.evaluate("for (const draw of [...held.values()]) draw(performance.now())");
    expect(await page.getByText("Pick three to pull").count()).toBe(1);
  });

  test("a result stays until its coach is ready, and each match's log keeps a button and a name of its own", async () => {
    const { page, rival, events } = await coach();
    const picks = await playOut(page, rival);
    await expect.poll(() => events().at(-1).action).toBe("declareMatchWinner");
    const first = events();
    expect(listTrios(first)).toEqual(Array(picks).fill([2, 4, 5]));
    expect(await page.locator(".rope-score").textContent()).toBe(first.at(-1).snapshot.score.join(" : "));
    const saved = await download(page, "Log of match 1");
    expect(saved.text).toBe(formatLog(first));
    expect(await page.evaluate("document.querySelector('.rope').getAnimations({ subtree: true }).length")).toBe(0);

    await page.reload();
    expect(await download(page, "Log of match 1")).toEqual(saved);
    rival.setReady(true);
    await page.getByText("The next match waits for you.").waitFor();
    await press(page, "Enter");
    expect(await axeViolations(page)).toEqual([]);
    await button(page, "Next match").dblclick();
    await page.getByText("Pick three to pull").waitFor();
    await button(page, "Logs").click();
    expect(await axeViolations(page)).toEqual([]);
    const soFar = await download(page, "so far");
    expect(await download(page, saved.name)).toEqual(saved);
    await press(page, "Escape");

    await playOut(page, rival);
    const second = await download(page, "Log of match 2");
    expect(second.text.startsWith(soFar.text)).toBe(true);
    expect(new Set([saved.name, soFar.name, second.name]).size).toBe(3);
  });

  test("on any phone the wait, the pick by touch and the result fit their box, long names and all", async () => {
    const { server, page, code } = await wait({ ...PHONE, name: "Maximiliana von Habsburg" });
    expect(await page.locator(".rope-link").textContent()).toBe(page.url());
    await page.getByText("Pull the mark left to -4, or lead after 6 trials.").waitFor();
    await expectFit(page);
    const rival = server.client("<b>Wolfeschlegelstei</b>");
    await rival.join(code);
    for (const number of [5, 1, 3]) await card(page, number).tap();
    await page.getByText("1, 3, 5 are ready").waitFor();
    expect(await page.locator(".rope-corner.team-2 strong").textContent()).toBe("<b>Wolfeschlegelstei</b>");
    await expectFit(page);
    await button(page, "Send them in").tap();
    await playOut(page, rival);
    await expectFit(page);
  });

  test("a watcher who takes the seat of a stand-in gets its cards", async () => {
    const { server, page: host, rival, code } = await coach();
    const page = await openPage(`${server.url}/r/${code}?watch`, { ...MOTION, name: "Cy" });
    await page.getByText("Trial 1: the coaches pick.").waitFor();
    expect(await card(page, 1).count()).toBe(0);
    await press(page, "h");
    await page.getByRole("dialog").getByText("press 1 to 5").waitFor();
    await press(page, "Escape");
    rival.leave();
    await page.locator(".rope-corner.team-2").getByText("Computer").waitFor();
    await button(page, "Take a seat").click();
    await page.getByText("Team 2 · you").last().waitFor();
    await press(host, "1", "2", "3", "Enter");
    await page.getByText("Pick three to pull").waitFor();
    await press(page, "4");
    expect(await page.locator(".team-2 [aria-pressed=true] .rope-shirt").textContent()).toBe("4");
  });
});
