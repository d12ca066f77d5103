import { describe, expect, test } from "vitest";
import { axeViolations, CHROMIUM, openPage, testServer } from "../testing/pages.js";
import { askStore, getButton, hostRoom, PATIENCE, press, waitForRoom } from "../testing/steps.js";

const MARKUP = "<img src=x><b>hi</b>";

describe.skipIf(!CHROMIUM)("the lobby", () => {
  test("passes axe, lists rooms live, and makes a room by keyboard", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { name: null });
    await server.client(MARKUP).create({ game: "rope" });
    await page.getByText(`${MARKUP}'s Game of the Rope`).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.type("Grace");
    // Past the daily track's three buttons, the games' six and the full room's Watch, to the game and then to who can join.
    for (const key of "Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab Tab g Tab Tab Tab o Tab Enter".split(" "))
      await page.keyboard.press(key);
    await page.waitForURL(/\/r\//);
    const { room } = await server.client().join(page.url().split("/").at(-1));
    expect(room).toMatchObject({ game: "rope", private: true, host: "Grace" });
  });

  test("a click on Join lands on its room, though the list changes between press and release", async () => {
    const server = await testServer({ settings: { emptySeconds: 0.001 } });
    const [first, second] = [server.client("First"), server.client("Second")];
    await first.create({ game: "rope" });
    const page = await openPage(server.url);
    await page.getByText("First's").waitFor();
    const { room } = await second.create({ game: "rope", coaches: ["human", "human"] });
    await getButton(page, "Join Second's rope room").hover();
    await page.mouse.down();
    first.leave();
    await server.client("Third").create({ game: "rope", coaches: ["human", "human"] });
    await page.getByText("Third's").waitFor();
    await page.getByText("This room has closed.").waitFor();
    await page.mouse.up();
    await page.waitForURL(`${server.url}/r/${room.code}`);
  });

  test("joining and leaving, with single or double clicks, add one entry to the history in all", async () => {
    const { server, host, link } = await hostRoom({ private: false });
    const page = await openPage(server.url);
    const before = await page.evaluate("history.length");
    for (const _ of [1, 2]) {
      await getButton(page, "Join Host's rope room").dblclick();
      await waitForRoom(page);
      await getButton(page, "Leave").dblclick();
      await page.waitForURL(`${server.url}/`);
    }
    expect(await page.evaluate("history.length")).toBe(before + 1);
    await page.goForward();
    await waitForRoom(page);
    expect(page.url()).toBe(link);
    await page.goBack();
    await expect.poll(() => host.state.room.players, PATIENCE).toBe(1);
  });

  test("a long name's cut is shown, and a guest is asked for a name again", async () => {
    const { server, link } = await hostRoom();
    const page = await openPage(server.url, { name: null });
    await page.getByLabel("Your name").fill("Augusta Ada King, Countess of Lovelace");
    await page.reload();
    await page.getByText("Others will see “Augusta Ada King, Counte”").waitFor();
    await page.getByLabel("Your name").fill(" ");
    await press(page, "Play rope");
    await waitForRoom(page);
    await press(page, "Leave");
    await page.waitForURL(`${server.url}/`);
    await page.goto(link);
    await page.getByText("You are invited to a game.").waitFor();
    expect(await page.getByLabel("Your name").inputValue()).toBe("");
  });

  test("the form refuses more teams than seats, keeps its answers, and cuts no words on a small phone", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { viewport: { width: 320, height: 568 } });
    await page.getByLabel("Seats").selectOption("2");
    await page.getByLabel(/^Teams/).selectOption("8");
    await expect.poll(() => askStore(page, 'get("arcade-profile")'), PATIENCE).toContain('Teams": "8"');
    await page.reload();
    await press(page, "Create room");
    expect(await page.locator(".setup .problem").innerText()).toMatch(/teams.*seats|seats.*teams/i);
    expect(await server.client().list()).toEqual([]);

    await page.getByRole("combobox", { name: "Game" }).selectOption("rope");
    const cut = await page.locator("select").evaluateAll((selects) =>
      selects.filter((select) => {
        const width = select.offsetWidth;
        select.style.width = "max-content";
        return select.offsetWidth > width;
      }),
    );
    expect(cut).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  });
});
