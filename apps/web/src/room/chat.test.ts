import { describe, expect, test } from "vitest";
import { CHROMIUM, openPage } from "../testing/pages.js";
import { NETWORK_ERRORS, startRelay } from "../testing/relay.js";
import { getButton, hostRoom, PATIENCE, press, waitForRoom } from "../testing/steps.js";

const MARKUP = "<img src=x><b>hi</b>";

const getField = (page) => page.getByRole("textbox", { name: "Message" });
const listSaid = (host) => host.state.chat.filter(({ from }) => from === "Ada").map(({ text }) => text);

async function enterRoom(request?, settings?) {
  const { server, host, path } = await hostRoom(request, { settings });
  const relay = await startRelay(server.url);
  const page = await openPage(relay.url + path, { allowErrors: NETWORK_ERRORS });
  await waitForRoom(page);
  return { server, host, relay, page };
}

describe.skipIf(!CHROMIUM)("the chat", () => {
  test("keeps its lines, as plain text, and its draft through a cut and a reload", async () => {
    const { host, relay, page } = await enterRoom();
    host.chat(MARKUP);
    await page.getByRole("status", { name: "Latest message" }).getByText(`Host ${MARKUP}`).waitFor();
    await page.keyboard.type("thalf a");
    relay.cut();
    await page.getByText("Reconnecting").waitFor();
    await page.keyboard.type(" thought\n");
    await page.getByText("That line was not sent").waitFor();
    relay.mend();
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    expect(await getField(page).inputValue()).toBe("half a thought");

    await page.reload();
    await press(page, "Chat");
    await page.getByRole("log").getByText(`Host ${MARKUP}`).waitFor();
    expect(await page.locator(".chat :is(img, b)").count()).toBe(0);
    await page.keyboard.press("Enter");
    await expect.poll(() => listSaid(host), PATIENCE).toEqual(["half a thought"]);
  });

  test("has each line once that was said during a stall or a cut, and none from before one came", async () => {
    const { server, host, path } = await hostRoom({}, { settings: { chatSeconds: 0.001 } });
    async function say(text) {
      host.chat(text);
      await host.next("chat", (line) => line.text === text);
    }
    await say("secret");
    const relay = await startRelay(server.url);
    const page = await openPage(relay.url + path, { allowErrors: NETWORK_ERRORS });
    await waitForRoom(page);
    await say("again");
    await press(page, "Chat");
    const listHeard = () =>
      page
        .getByRole("log")
        .locator("p", { hasText: /^Host (secret|again|cut|end)$/ })
        .allInnerTexts();
    await expect.poll(listHeard, PATIENCE).toEqual(["Host again"]);
    relay.stall();
    await say("again");
    relay.cut();
    await page.getByText("Reconnecting").waitFor();
    await say("cut");
    relay.mend();
    await expect.poll(listHeard, PATIENCE).toEqual(["Host again", "Host again", "Host cut"]);

    await page.reload();
    await press(page, "Chat");
    await say("end");
    await expect.poll(listHeard, PATIENCE).toEqual(["Host again", "Host again", "Host cut", "Host end"]);
  });

  test("gives back a line that is too long, too soon, or lost in a stall", async () => {
    const { host, relay, page } = await enterRoom({}, { chatSeconds: 600 });
    await page.keyboard.press("t");
    await getField(page).fill("é".repeat(203));
    await page.keyboard.press("Enter");
    await page.getByText("This one has 3 too many.").waitFor();
    expect(await getField(page).inputValue()).toHaveLength(203);

    await getField(page).fill("first");
    await page.keyboard.type("\ntsecond\n");
    await page.getByText("It is kept in the chat.").waitFor();
    await page.keyboard.press("t");
    expect(await getField(page).inputValue()).toBe("second");

    relay.stall();
    await getField(page).fill("third");
    await page.keyboard.press("Enter");
    relay.cut();
    await page.getByText("Reconnecting").waitFor();
    if (!(await getField(page).isVisible())) await press(page, "Chat");
    expect(await getField(page).inputValue()).toBe("third");
    expect(listSaid(host)).toEqual(["first"]);
  });

  test("is not opened by one Enter too many, and tells of a friend who comes", async () => {
    const { server, host, page } = await enterRoom();
    await getButton(page, "Send them in").waitFor();
    await page.keyboard.type("123\n\n245\n");
    await server.client("Grace").join(host.state.room.code);
    await page.getByRole("status", { name: "Latest message" }).getByText("Grace").waitFor();
    expect([listSaid(host), await getField(page).count()]).toEqual([[], 0]);
  });

  test("and the help sheet keep the click that closes them from the game", async () => {
    const { page } = await enterRoom({ game: "agar", seats: 2 });
    await page.evaluate(`window.clicks = 0;
      for (const type of ["pointerdown", "pointerup", "mousedown", "click"])
        document.querySelector(".game-root").addEventListener(type, () => clicks++, true)`);
    for (const [key, opened] of [
      ["t", getField(page)],
      ["?", page.getByRole("dialog")],
    ]) {
      await page.keyboard.press(key);
      await opened.waitFor();
      await page.mouse.click(100, 400);
      await opened.waitFor({ state: "detached" });
      expect(await page.evaluate("[clicks, document.activeElement.className]")).toEqual([0, "game-root"]);
    }
    await page.mouse.click(100, 400);
    expect(await page.evaluate("clicks")).toBeGreaterThan(0);
  });
});
