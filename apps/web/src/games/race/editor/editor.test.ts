import { readShareLink } from "@arcade/play/race";
import { formatTrack, parseTrack, solve } from "@arcade/racetrack";
import { toDigit } from "@arcade/racetrack/internal";
import { describe, expect, test } from "vitest";
import { arcade } from "../../../../../cli/src/command/testing.js";
import {
  awkwardButtons,
  axeViolations,
  CHROMIUM,
  openPage,
  PHONE,
  readDownload,
  testServer,
} from "../../../testing/pages.js";
import { waitForTurn } from "../../../testing/race.js";
import { startStaticHost } from "../../../testing/static-host.js";
import { getButton, PATIENCE, press } from "../../../testing/steps.js";

const openEditor = async (options?) => openPage(`${await startStaticHost()}#/race/edit`, options);
const readDraft = (page) => page.evaluate(() => localStorage.getItem("arcade-track-draft"));
const sees = (page, text) => page.getByText(text).first().waitFor();

/** Where cells are on the screen, while all of a sheet is in view with a cell of margin. */
async function locate(page, [columns, rows], ...cells) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const scale = Math.min(width / (columns + 2), height / (rows + 2));
  return cells.map(([column, row]) => ({
    x: x + width / 2 + (column - (columns - 1) / 2) * scale,
    y: y + height / 2 + (row - (rows - 1) / 2) * scale,
  }));
}

async function drag(page, tool, ...cells) {
  await press(page, tool);
  for (const [at, { x, y }] of (await locate(page, [60, 20], ...cells)).entries()) {
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), text: String(await readDownload(file)) };
}

describe.skipIf(!CHROMIUM)("the track editor", () => {
  test("a track is drawn, checked, shared, and driven in a second page and in the terminal", async () => {
    const page = await openPage(`${await startStaticHost()}#/race`);
    const hasCode = () => page.evaluate(() => performance.getEntries().some(({ name }) => /\/edit[_-]/.test(name)));
    await getButton(page, "Draw a track").waitFor();
    expect(await hasCode()).toBe(false);
    await press(page, "Draw a track");
    await drag(page, "Road", [5, 9], [20, 9]);
    expect(await hasCode()).toBe(true);
    await sees(page, "the track has no finish line");
    await drag(page, "Car", [5, 9]);
    await drag(page, "Finish", [15, 9], [12, 9]);
    await sees(page, 'line 10, column 6: car "a" cannot reach the finish');
    await drag(page, "Finish", [15, 9]);
    await sees(page, "Best lap: 4 moves");
    expect(await page.getByRole("listitem").count()).toBe(0);

    await press(page, "Share");
    expect(await axeViolations(page)).toEqual([]);
    expect(await getButton(page, "Open a room").count()).toBe(0);
    const link = await page.getByLabel("The track's link").inputValue();
    const { track } = readShareLink(link);
    expect(await download(page, "Download")).toEqual({ name: "my-track.txt", text: formatTrack(track) });

    const digits = solve(track).route.map(toDigit);
    const friend = await openPage(link);
    await waitForTurn(friend, "car a");
    for (const digit of digits) await friend.keyboard.type(`${digit}\n`);
    await sees(friend, "4 moves: the best possible!");

    const { stdout } = arcade(["race", link, "--plain"], { input: `2\n${digits.join("\n")}\n` });
    expect(stdout).toMatch(/wins.* 4 /);
  });

  test("a draft drawn by keys outlives a test drive, a new start and a reload, and a second tab follows it", async () => {
    const page = await openEditor();
    // The first frame sizes the canvas and centres the view, where the pen starts.
    await page.locator("canvas[width]").waitFor();
    const hit = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await hit("[ Shift+ArrowRight Shift+ArrowRight Shift+ArrowRight f Space c ArrowLeft ArrowLeft ArrowLeft Space");
    await sees(page, "Best lap: 2 moves");
    const draft = await readDraft(page);
    expect(draft).toContain("# a  > #");

    await press(page, "Drive");
    await press(page, "Editor");
    await press(page, "New");
    await press(page, "Circuit");
    await sees(page, /Best lap: \d\d moves/);
    await hit("Control+z z y");
    expect(await readDraft(page)).toBe(draft);
    await page.reload();
    await sees(page, "Best lap: 2 moves");

    const other = await page.context().newPage();
    await other.goto(page.url());
    await drag(other, "Erase", [30, 10]);
    await sees(page, "No lap yet");
  });

  test("a finger draws and a pinch does not, on a small phone either way up", async () => {
    const page = await openEditor({ ...PHONE, viewport: { width: 320, height: 568 } });
    const [left, right, below] = await locate(page, [40, 40], [10, 10], [30, 10], [20, 30]);
    const session = await page.context().newCDPSession(page);
    async function touch(...moments) {
      for (const [at, touchPoints] of [...moments, []].entries()) {
        const type = at === 0 ? "touchStart" : touchPoints.length > 0 ? "touchMove" : "touchEnd";
        await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      }
    }
    await touch([left], [right]);
    await expect.poll(() => readDraft(page), PATIENCE).toContain(`#${" ".repeat(25)}#`);
    const draft = await readDraft(page);
    await touch([below], [below, left], [below, right]);
    await sees(page, "has no car");
    expect(await readDraft(page)).toBe(draft);
    expect([await axeViolations(page), await awkwardButtons(page)]).toEqual([[], []]);
    await page.setViewportSize({ width: 568, height: 320 });
    expect(await awkwardButtons(page)).toEqual([]);
  });

  test("a served page opens a private room on a track that fits one and can be finished", async () => {
    const server = await testServer();
    const page = await openPage(`${server.url}/#/race/edit`);
    await drag(page, "Road", [5, 9], [20, 9]);
    await drag(page, "Car", [5, 9]);
    await press(page, "Share");
    await press(page, "Open a room");
    await sees(page, "once the track has a best lap");
    await press(page, "Close");
    await drag(page, "Finish", [15, 9]);
    await sees(page, "Best lap: 4 moves");
    const draft = await readDraft(page);
    await press(page, "Share");
    await press(page, "Open a room");
    await page.waitForURL(/\/r\//);
    const friend = server.client("Bob");
    const { room } = await friend.join(page.url().split("/").at(-1));
    expect(room).toMatchObject({ game: "race", track: "custom", private: true });
    await expect.poll(() => friend.state.raceStart?.track, PATIENCE).toBeDefined();
    expect(parseTrack(friend.state.raceStart.track).cells).toEqual(parseTrack(draft).cells);
  });

  test("a bad file is refused, and a draft that cannot be read is kept until it is discarded", async () => {
    const page = await openEditor();
    await page.evaluate(() => localStorage.setItem("arcade-track-draft", "Arcade track draft 2"));
    await page.reload();
    await sees(page, "Your stored draft cannot be read");
    await press(page, "New");
    const open = (text) =>
      page.getByLabel("open a track file").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(text) });
    await open("#####\n#a>#\n#####");
    await sees(page, "a.txt: line 2 has 4 characters");
    await open("#a>#");
    await sees(page, "Best lap: 1 move");
    expect((await download(page, "Download it")).text).toBe("Arcade track draft 2");
    expect(await readDraft(page)).toBe("Arcade track draft 2");
    await press(page, "Discard it");
    expect(await readDraft(page)).toBe("Arcade track draft 1\n\n#a>#\n");
  });
});
