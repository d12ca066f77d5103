import { describe, expect, it } from "vitest";
import { CHROMIUM, openPage, PHONE, testServer } from "../../testing/pages.js";

// A board so small that the bots soon eat a player who stands still.
const agar = { seed: 1, boardSize: 100, pellets: 200, spikes: 0 };

describe.skipIf(!CHROMIUM)("agar in a browser", () => {
  it("counts down to the return of a player who was eaten", async () => {
    const server = await testServer({ agar });
    const { room } = await server.client("Host").create({ game: "agar", seats: 12, freeForAll: true });
    const page = await openPage(`${server.url}/r/${room.code}`, PHONE);
    // Only the count is watched: among grown bots the next life may be too short for any view to show.
    const card = page.locator(".agar-respawn");
    await card.getByText(/Back in [23] s/).waitFor({ timeout: 60_000 });
    await expect.poll(() => card.allTextContents(), { timeout: 60_000 }).toEqual(["You were eatenBack in 1 s"]);
  });
});
