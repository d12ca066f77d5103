import { makeQrCode } from "@arcade/play/common";
import { describe, expect, test } from "vitest";
import { axeViolations, CHROMIUM, openPage, PHONE } from "../testing/pages.js";
import { NETWORK_ERRORS, startRelay } from "../testing/relay.js";
import { hostRoom, press, waitForRoom } from "../testing/steps.js";

/** The frame's parts that lie over the game's box or off the screen, and that box's size. */
function measureFrame(page) {
  return page.evaluate(() => {
    const game = document.querySelector(".game-root").getBoundingClientRect();
    const astray = [...document.querySelectorAll(".bar, .bar *, .dock, .dock *, .chat, .chat form *")].filter(
      (part) => {
        const { left, right, top, bottom, height } = part.getBoundingClientRect();
        const covers = left < game.right && game.left < right && top < game.bottom - 0.5 && game.top + 0.5 < bottom;
        return height > 0 && !part.closest(".ticker p") && (covers || right > innerWidth || bottom > innerHeight + 0.5);
      },
    );
    return { astray: astray.map((part) => part.outerHTML), height: game.height };
  });
}

describe.skipIf(!CHROMIUM)("a room's frame", () => {
  test.each([
    { width: 320, height: 568, least: 420 },
    { width: 568, height: 320, least: 230 },
  ])("covers no play at $width x $height, with a banner, chat and a notice", async ({ least, ...viewport }) => {
    const { server, host, path } = await hostRoom();
    const relay = await startRelay(server.url);
    const page = await openPage(`${relay.url}${path}?watch`, { ...PHONE, viewport, allowErrors: NETWORK_ERRORS });
    await waitForRoom(page);
    host.chat("a long line ".repeat(16));
    await page.getByText("a long line").waitFor();
    const closed = await measureFrame(page);
    expect(closed.astray).toEqual([]);
    expect(closed.height).toBeGreaterThanOrEqual(least);
    expect(await axeViolations(page)).toEqual([]);

    relay.cut();
    await page.getByText("Reconnecting").waitFor();
    expect(await measureFrame(page)).toEqual(closed);
    await press(page, "Chat");
    expect((await measureFrame(page)).astray).toEqual([]);
    expect(await axeViolations(page)).toEqual([]);
  });

  test("has help, and shows its link as a QR code and copies it without the clipboard API", async () => {
    const { link } = await hostRoom();
    const page = await openPage(link);
    await waitForRoom(page);
    await page.keyboard.press("h");
    await page.getByRole("dialog").getByText("tug").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");

    await page.getByRole("button", { name: "Invite" }).dblclick();
    const modules = makeQrCode(link);
    const drawn = await page
      .locator(".qr path")
      .evaluate(
        (path, rows) => rows.map((row, y) => row.map((_, x) => path.isPointInFill({ x: x + 0.5, y: y + 0.5 }))),
        modules,
      );
    expect(drawn).toEqual(modules);
    expect(await axeViolations(page)).toEqual([]);
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await press(page, "Copy link");
    await page.getByText("Copied.").waitFor();
    await press(page, "Close");
    await press(page, "Chat");
    await page.keyboard.press("ControlOrMeta+V");
    expect(await page.getByRole("textbox", { name: "Message" }).inputValue()).toBe(link);
  });
});
