import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { axeViolations, CHROMIUM, openPage, PHONE, testServer } from "../testing/pages.js";

const MARKUP = "<img src=x><b>hi</b>";
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the page comes under a strict CSP, and its script and styles are under 100 kB gzipped", async () => {
  const { url } = await testServer();
  let bytes = 0;
  for (const path of ["/r/CODE", "/r/assets/main.js", "/assets/main.css"]) {
    const response = await fetch(url + path);
    expect(response.status).toBe(200);
    expect(response.headers.get("content-security-policy")).toMatch(/^default-src 'none';.*connect-src 'self';/);
    expect(response.headers.get("content-security-policy")).not.toMatch(/unsafe|\*/);
    bytes += gzipSync(await response.arrayBuffer()).length;
  }
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);
  expect((await fetch(`${url}/assets/missing.js`)).status).toBe(404);
});

describe.skipIf(!CHROMIUM)("in Chromium", () => {
  test("the lobby passes axe, lists rooms live, and makes a room by keyboard", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { name: null });
    await server.client(MARKUP).create({ game: "rope" });
    await page.getByText(`${MARKUP}'s Game of the Rope`).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.type("Grace");
    // Past the two games and the full room's Watch, to the game and then to who can join.
    for (const key of "Tab Tab Tab Tab g Tab o Tab Tab Tab Enter".split(" ")) await page.keyboard.press(key);
    await page.waitForURL(/\/r\//);
    const { room } = await server.client().join(page.url().split("/").at(-1));
    expect(room).toMatchObject({ game: "rope", private: true, host: "Grace" });
  });

  test("a friend follows a link on a phone, chats in plain text, and keeps the seat through a reload", async () => {
    const server = await testServer();
    const host = server.client(MARKUP);
    const { room } = await host.create({ game: "rope", coaches: ["human", "human"] });
    const page = await openPage(`${server.url}/r/${room.code}`, { ...PHONE, name: null });
    await page.getByText("You are invited to a game.").waitFor();
    await page.getByRole("heading", { name: `${MARKUP}'s Game of the Rope` }).waitFor();
    await page.getByRole("paragraph").getByText("person v person · 1 of 2 playing").waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel("Your name").fill("Grace");
    await press(page, "Join the game");
    await press(page, "Chat");
    host.chat(MARKUP);
    await page.getByRole("log", { name: "Messages" }).getByText(`${MARKUP} ${MARKUP}`).waitFor();
    expect(await page.locator(".chat :is(img, b)").count()).toBe(0);
    await page.reload();
    await press(page, "Chat");
    await page.keyboard.type("still here\n");
    await expect.poll(() => host.state.chat, { timeout: 30_000 }).toContainEqual({ from: "Grace", text: "still here" });
    expect(host.state.room).toMatchObject({ players: 2, watchers: 0 });
  });

  test("a connection that breaks with no word from the server is mended, and the room stays", async () => {
    const server = await testServer();
    const page = await openPage(server.url);
    await page.addInitScript(`WebSocket = class extends WebSocket {
      constructor(url) { super(url); window.socket = this; }
    }`);
    await page.reload();
    await press(page, "Play rope");
    await page.waitForURL(/\/r\//);
    const link = page.url();
    const notice = await page.evaluate(`new Promise((said) => {
      socket.addEventListener("close", () => said(document.querySelector(".notice").textContent));
      socket.close(4000);
    })`);
    expect(notice).toContain("Reconnecting");
    await page.getByText("Reconnecting").waitFor({ state: "detached" });
    expect(page.url()).toBe(link);
  });

  test("after a crash the page waits in its room, and says that it is gone once the server is back", async () => {
    const server = await testServer();
    const page = await openPage(server.url, { allowErrors: /WebSocket connection|ERR_CONNECTION_REFUSED/ });
    // A server that crashes has no last words.
    await page.addInitScript(`WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        window.socket = this;
        this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
      }
    }`);
    await page.reload();
    await press(page, "Play rope");
    await page.waitForURL(/\/r\//);
    const link = page.url();
    await page.evaluate("socket.deaf = true");
    await server.close();
    await page.getByText("Reconnecting").waitFor();
    expect(page.url()).toBe(link);

    await testServer({ port: Number(new URL(server.url).port) });
    await page.getByRole("alert").getByText("The room is gone").waitFor();
    await page.getByRole("heading", { name: "Open rooms" }).waitFor();
  });

  test("a refusal shows its sentence, the link copies without the clipboard API, and a restart mends itself", async () => {
    const server = await testServer();
    const page = await openPage(`${server.url}/r/nowhere`, {
      allowErrors: /WebSocket connection|ERR_CONNECTION_REFUSED/,
    });
    await page.getByRole("alert").getByText("There is no such room").waitFor();
    await press(page, "Play rope");
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await press(page, "Copy link");
    await press(page, "Chat");
    await page.keyboard.press("ControlOrMeta+V");
    expect(await page.getByRole("textbox", { name: "Message" }).inputValue()).toBe(page.url());

    await server.close();
    const connection = page.getByRole("status", { name: "Connection" }).locator("span");
    await page.getByRole("heading", { name: "Open rooms" }).waitFor();
    expect(await connection.textContent()).toBe("The server has shut down. Waiting in case its host starts it again.");
    await testServer({ port: Number(new URL(server.url).port) });
    await connection.waitFor({ state: "detached" });
    await press(page, "Play rope");
    await page.waitForURL(/\/r\//);
  });
});
