import { makeShareLink, readShareLink } from "@arcade/play/race";
import { describe, expect, test } from "vitest";
import { awkwardButtons, axeViolations, CHROMIUM, MOTION, openPage, PHONE } from "../../testing/pages.js";
import { locateCell, SPRINT, SPRINT_TEXT, waitForTurn } from "../../testing/race.js";
import { startStaticHost } from "../../testing/static-host.js";
import { press } from "../../testing/steps.js";

const pressTool = (page, name) => page.locator(".race-tools").getByRole("button", { name }).click();
const openFile = (page, name, text) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

describe.skipIf(!CHROMIUM)("Racetrack with no server", () => {
  test("by mouse: a newcomer's own file, coached to the line, and the run raced as a ghost from its link", async () => {
    const page = await openPage(await startStaticHost());
    await press(page, "Play the computer at race");
    await openFile(page, "torn.txt", "#####\n#a >#\n###\n");
    await page
      .getByRole("alert")
      .getByText(/^torn\.txt: .*line 3/)
      .waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await openFile(page, "sprint.txt", SPRINT_TEXT);
    await page.getByRole("combobox", { name: "Car b" }).selectOption({ label: "perfect: about 4 moves" });
    expect(await axeViolations(page)).toEqual([]);
    await press(page, "Start the race");

    const lessons = ["click a ring beside your car", "You moved 1 right", "Now you go 2 right"];
    for (const [made, [from, to]] of [
      [1, 2],
      [2, 4],
      [4, 7],
      [7, 10],
    ].entries()) {
      await waitForTurn(page, `car a at (${from}, 2)`);
      if (made < 3) await page.getByText(lessons[made]).waitFor();
      await page.mouse.click(...(await locateCell(page, { x: to, y: 2 })));
    }
    await page.getByText("4 moves: the best possible!").waitFor();
    expect(await axeViolations(page)).toEqual([]);

    await press(page, "Share run");
    const link = await page.getByLabel("The link").inputValue();
    expect(readShareLink(link)).toEqual({
      track: SPRINT,
      run: { car: "a", moves: ["RIGHT", "RIGHT", "RIGHT", "NONE"] },
    });
    const friend = await openPage(link, MOTION);
    await waitForTurn(friend);
    await friend.keyboard.type("6\n6\n5\n5\n5\n");
    await friend.getByText("Winner: car a; the ghost took 4").waitFor();
  });

  test("by keys: two people, with a hint from a worker, an undo and a reload", async () => {
    const page = await openPage(makeShareLink(await startStaticHost(), { track: SPRINT }));
    await press(page, "Drivers");
    await page.getByRole("combobox", { name: "Car b" }).selectOption("user");
    await press(page, "Start the race");
    await waitForTurn(page);
    await page.keyboard.type("6\n");
    await page.getByText("Car b, your move").waitFor();
    await page.keyboard.type("2\n");
    await page.getByText("Car b crashed").waitFor();
    await page.keyboard.press("u");
    await page.keyboard.press("i");
    await page.getByText(/Hint: .*4 moves left/).waitFor();
    expect(page.workers().length).toBeGreaterThan(0);
    expect(await axeViolations(page)).toEqual([]);

    await page.reload();
    await waitForTurn(page, "car a at (2, 2), velocity (1, 0); car b at (1, 4)");
    await press(page, "Tracks");
    await page.getByRole("button", { name: "Carry on" }).click();
    await waitForTurn(page, "car a at (2, 2)");
    for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
    await page.keyboard.type("5\n6\n5\n6\n5\n6\n");
    await page.getByText("Car b wins in 4 moves!").waitFor();
    await page.keyboard.press("h");
    await page.getByRole("dialog").getByText("A car keeps its velocity").waitFor();
    expect(await axeViolations(page)).toEqual([]);
  });

  test("by touch: no tap on a wall, however often, and no second tap on Go costs the race", async () => {
    const page = await openPage(makeShareLink(await startStaticHost(), { track: SPRINT }), PHONE);
    const tap = async (x, y) => page.touchscreen.tap(...(await locateCell(page, { x, y })));
    await waitForTurn(page);
    for (const _ of [1, 2, 3]) await tap(0, 2);
    await page.getByRole("button", { name: "Go anyway" }).waitFor();
    await tap(2, 1);
    await page.getByText("your move: up-right").waitFor();
    await waitForTurn(page, "car a at (1, 2)");
    await page.locator(".race-go").tap();
    await waitForTurn(page, "car a at (2, 1)");
    await page.getByText("Crashes at (3, 0)").waitFor();
    await page.locator(".race-go").tap({ force: true });
    await pressTool(page, "Undo");

    for (const [from, to] of [
      [1, 2],
      [2, 4],
      [4, 7],
      [7, 11],
    ]) {
      await waitForTurn(page, `car a at (${from}, 2)`);
      for (const _ of [1, 2]) await tap(to, 2);
    }
    await page.getByText("Car a wins in 4 moves!").waitFor();

    await pressTool(page, "Race again");
    await waitForTurn(page, "car a at (1, 2)");
    for (const size of [
      { width: 320, height: 568 },
      { width: 568, height: 320 },
    ]) {
      await page.setViewportSize(size);
      expect(await awkwardButtons(page)).toEqual([]);
    }
  });

  test("a damaged link says so above the tracks, and the way back leads to the lobby", async () => {
    const page = await openPage(makeShareLink(await startStaticHost(), { track: SPRINT }).slice(0, -3));
    await page.getByRole("alert").getByText("damaged or cut short").waitFor();
    await press(page, "Lobby");
    await page.getByRole("heading", { name: "Arcade" }).waitFor();
  });
});
