import { describe, expect, it } from "vitest";
import { axeViolations, CHROMIUM, openPage, testServer } from "../../testing/pages.js";

describe.skipIf(!CHROMIUM)("watching agar in a browser", () => {
  it("follows a chosen player, the next, the same again, and the whole board, and passes axe", async () => {
    const server = await testServer({ agar: { pellets: 0 } });
    const { room } = await server.client("Host").create({ game: "agar", seats: 4 });
    const page = await openPage(`${server.url}/r/${room.code}?watch`);
    const host = page.getByText("Watching Host");
    await page.getByRole("list", { name: "Leaderboard" }).getByRole("button", { name: /Host/ }).click();
    await host.waitFor();
    await page.keyboard.press("ArrowRight");
    await host.waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Previous player" }).click();
    await host.waitFor();
    await page.keyboard.press("b");
    await page.getByText("Watching the whole board").waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  it("gives a watcher who takes a seat the controls of a player", async () => {
    const server = await testServer({ agar: { startSize: 4000, spikes: 0 } });
    const host = server.client("Host");
    const { room } = await host.create({ game: "agar", seats: 2 });
    const page = await openPage(`${server.url}/r/${room.code}?watch`);
    await page.getByRole("button", { name: "Whole board" }).click();
    await page.getByRole("button", { name: "Take a seat" }).click();
    await page.getByText("You have the white ring").waitFor();
    expect(await page.getByRole("button", { name: "Whole board" }).count()).toBe(0);
    await page.keyboard.press("w");
    await page.getByText(/^Size 3,8\d\d/).waitFor();
  });

  it("marks nobody as someone who joins between rounds, and says when they play", async () => {
    const server = await testServer({ settings: { resultSeconds: 600 } });
    const host = server.client("Host");
    const { room } = await host.create({ game: "agar", seconds: 1 });
    await host.next("intermission");
    const page = await openPage(`${server.url}/r/${room.code}`);
    await page.getByText("You play from the next round").waitFor();
    expect(await page.locator(".agar [aria-current=false]").count()).toBeGreaterThan(2);
    expect(await page.locator(".agar [aria-current=true], .agar-hint").count()).toBe(0);
    expect(await axeViolations(page)).toEqual([]);
  });
});
