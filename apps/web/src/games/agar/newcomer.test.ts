import { describe, expect, it } from "vitest";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  openPage,
  PHONE,
  PHONE_SIZES,
  testServer,
} from "../../testing/pages.js";

describe.skipIf(!CHROMIUM)("agar on a newcomer's phone", { timeout: 60_000 }, () => {
  it("tells the goal without hiding the player, and dims the moves that a new cell is too small for", async () => {
    const server = await testServer();
    const host = server.client("Host");
    const { room } = await host.create({ game: "agar", seats: 2 });
    const page = await openPage(`${server.url}/r/${room.code}`, PHONE);
    await page.getByText(/You are on team (Blue|Red)/).waitFor();
    for (const name of ["Split at 100", "Throw at 400"]) {
      expect(await page.getByRole("button", { name }).isDisabled()).toBe(true);
    }
    expect(await axeViolations(page)).toEqual([]);
    host.chat("a line that is long enough to reach right across the screen of any phone");
    await page.getByText("a line that is long").waitFor();
    for (const size of PHONE_SIZES) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page), JSON.stringify(size)).toEqual([]);
      const [board, hint] = await Promise.all(
        [".agar-board", ".agar-hint"].map((one) => page.locator(one).boundingBox()),
      );
      expect(hint.y - (board.y + board.height / 2), JSON.stringify(size)).toBeGreaterThan(30);
    }
  });
});
