import { describe, expect, test } from "vitest";
import { CHROMIUM, openPage, testServer } from "../testing/pages.js";
import { NETWORK_ERRORS, startRelay } from "../testing/relay.js";
import { getButton, hostRoom, PATIENCE, press, waitForRoom } from "../testing/steps.js";

const restart = (server) => testServer({ port: Number(new URL(server.url).port) });

describe.skipIf(!CHROMIUM)("an outage", () => {
  test("in the middle of a pick keeps the cards, and no socket is tried until the server answers", async () => {
    const { server, host, path } = await hostRoom();
    const relay = await startRelay(server.url);
    const page = await openPage(relay.url + path, { allowErrors: NETWORK_ERRORS });
    await getButton(page, "Send them in").waitFor();
    await page.keyboard.type("25");
    let sockets = 0;
    page.on("websocket", () => sockets++);
    relay.cut();
    for (const _ of [1, 2]) await page.waitForEvent("requestfailed", (request) => request.url().endsWith("/healthz"));
    expect(sockets).toBe(0);
    relay.mend();
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    await page.getByText("Pick 1 more").waitFor();
    await page.keyboard.type("4\n");
    host.pick([1, 2, 3]);
    const findTrial = () => host.state.ropeEvents.find(({ action }) => action === "assertTrialDecision");
    await expect.poll(() => findTrial()?.snapshot.teams[1].rope.toSorted(), PATIENCE).toEqual([2, 4, 5]);
    expect(sockets).toBe(1);
  });

  test("by a crash empties the list, and a page that waited in its room is told when that is gone", async () => {
    const { server, path } = await hostRoom({ private: false });
    const relay = await startRelay(server.url);
    const lobby = await openPage(relay.url, { allowErrors: NETWORK_ERRORS });
    const page = await openPage(relay.url + path, { allowErrors: NETWORK_ERRORS });
    await waitForRoom(page);
    await lobby.getByText("Host's").waitFor();
    // A server that crashes has no last words.
    relay.cut();
    await server.close();
    await lobby.getByText("Host's").waitFor({ state: "detached" });
    await page.getByText("Reconnecting").waitFor();
    expect(page.url()).toBe(relay.url + path);

    await restart(server);
    relay.mend();
    await page.getByRole("alert").getByText("The room is gone").waitFor();
    await page.getByRole("heading", { name: "Open rooms" }).waitFor();
  });

  test("by a shutdown leaves each game that was chosen to be played against the computer, and ends by itself", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { allowErrors: NETWORK_ERRORS });
    const underWay = new Set();
    page.on("request", (request) => underWay.add(request));
    page.on("requestfinished", (request) => underWay.delete(request));
    await press(page, "Play the computer at race");
    await press(page, "Lobby");
    await press(page, "Play rope");
    await waitForRoom(page);
    const listLoaded = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    await expect.poll(async () => (await listLoaded()).join(), PATIENCE).toMatch(/rope-room_/);
    await expect.poll(() => underWay.size, PATIENCE).toBe(0);
    await server.close();
    await page.getByText("The server has shut down. Waiting in case its host starts it again.").waitFor();
    expect(await getButton(page, "Play rope").isDisabled()).toBe(true);

    // Agar was never chosen, so it was never fetched.
    await press(page, "Play the computer at agar");
    await page.getByText("The game could not be fetched.").waitFor();
    await press(page, "Reload");
    await page.getByText("The site is still not answering.").waitFor();
    await press(page, "Back to the lobby");

    await press(page, "Play the computer at rope");
    await getButton(page, "Send them in").waitFor();
    await press(page, "Leave");
    await press(page, "Play the computer at race");
    await page.getByRole("button", { name: "first-lesson" }).click();
    await page
      .getByRole("option", { name: /perfect: about \d+ moves/ })
      .first()
      .waitFor({ state: "attached" });
    await press(page, "Close");
    await press(page, "Lobby");
    await restart(server);
    await press(page, "Play rope");
    await page.waitForURL(/\/r\//);
  });

  test("before a game's code has come says so, and a reload mends it", async () => {
    const { link } = await hostRoom();
    const page = await openPage(link, { name: null, allowErrors: NETWORK_ERRORS });
    await page.route(/rope_\w+\.js/, (route) => route.abort());
    await press(page, "Join the game");
    await page.getByText("The game could not be fetched.").waitFor();
    await page.unrouteAll();
    await press(page, "Reload");
    await getButton(page, "Send them in").waitFor();
  });
});
