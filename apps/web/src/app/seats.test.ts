import { describe, expect, test } from "vitest";
import { axeViolations, CHROMIUM, openPage, PHONE } from "../testing/pages.js";
import { getButton, hostRoom, PATIENCE, press, waitForRoom } from "../testing/steps.js";

const countPeople = (host, people) => expect.poll(() => host.state.room, PATIENCE).toMatchObject(people);

describe.skipIf(!CHROMIUM)("seats", () => {
  test("a reload keeps the seat, and so does reopening the link after the tab was closed or has crashed", async () => {
    const { host, link } = await hostRoom();
    const page = await openPage(link, { name: null });
    await press(page, "Join the game");
    await waitForRoom(page);
    await page.reload();
    await getButton(page, "Send them in").waitFor();

    const context = page.context();
    await page.close();
    const reopened = await context.newPage();
    // A tab that crashes gets no last event.
    await reopened.addInitScript(`addEventListener("pagehide", (event) => event.stopImmediatePropagation())`);
    await reopened.goto(link);
    await getButton(reopened, "Send them in").waitFor();

    await reopened.close();
    const third = await context.newPage();
    await third.goto(link);
    await getButton(third, "Send them in").waitFor();
    expect(host.state.room).toMatchObject({ players: 2, watchers: 0 });
  });

  test("a duplicated tab is somebody else, is told that it watches, and takes the seat once it is free", async () => {
    const { host, link } = await hostRoom();
    const page = await openPage(link);
    await waitForRoom(page);
    // A window that a page opens starts with a copy of its session storage, as a duplicated tab does.
    const [copy] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open(location.href)")]);
    await copy
      .locator(".watching")
      .getByText(/watching/)
      .waitFor();
    await countPeople(host, { players: 2, watchers: 1 });
    expect(await getButton(copy, "Take a seat").count()).toBe(0);
    await page.reload();
    await getButton(page, "Send them in").waitFor();

    await copy.evaluate(`document.querySelector(".rope").id = "same"`);
    await press(page, "Leave");
    await press(copy, "Take a seat");
    await countPeople(host, { players: 2, watchers: 0 });
    await copy.locator(".watching").waitFor({ state: "detached" });
    expect(await copy.locator("#same").count()).toBe(1);
  });

  test("a private link names its game and host, and with ?watch Enter does not take a seat", async () => {
    const { host, link } = await hostRoom();
    const page = await openPage(`${link}?watch`, { ...PHONE, name: null });
    await page.getByRole("heading", { name: "Host's Game of the Rope" }).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByLabel("Your name").fill("Grace");
    await page.keyboard.press("Enter");
    await countPeople(host, { players: 1, watchers: 1 });
    await press(page, "Take a seat");
    await page.waitForURL(link);
    await expect.poll(() => host.state.ropeStatus.coaches[1].name, PATIENCE).toBe("Grace");
  });

  test("a dead link invites nobody", async () => {
    const { server } = await hostRoom();
    const page = await openPage(`${server.url}/r/nowhere`, { name: null });
    await page.getByRole("alert").getByText("There is no such room").waitFor();
    await page.getByRole("heading", { name: "Open rooms" }).waitFor();
    expect(page.url()).toBe(`${server.url}/`);
  });

  test("a link works in capitals, and with the end of its sentence", async () => {
    const { server, path, link } = await hostRoom();
    const page = await openPage(`${server.url}${path.toUpperCase()}).`);
    await waitForRoom(page);
    expect(page.url()).toBe(link);
  });
});
