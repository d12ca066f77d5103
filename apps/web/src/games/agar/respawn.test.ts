import { describe, expect, it } from "vitest";
import { CHROMIUM, MOTION, openPage, PHONE, testServer } from "../../testing/pages.js";

// A board so small that the bots soon eat a player who stands still, but with so few of them that a life lasts.
const agar = { seed: 1, boardSize: 100, pellets: 200, spikes: 0 };

describe.skipIf(!CHROMIUM)("agar in a browser", () => {
  it("counts down to the return of a player who was eaten, and then clears the board", async () => {
    const server = await testServer({ agar });
    const { room } = await server.client("Host").create({ game: "agar", seats: 4, freeForAll: true });
    const page = await openPage(`${server.url}/r/${room.code}`, { ...PHONE, ...MOTION });
    const card = page.locator(".agar-respawn");
    await card.getByText(/Back in [23] s/).waitFor();
    await card.filter({ hasText: /^You were eaten by .+Back in 1 s$/ }).waitFor();
    await card.waitFor({ state: "hidden" });
    expect(await page.getByRole("region", { name: "Result" }).count()).toBe(0);
  });
});
