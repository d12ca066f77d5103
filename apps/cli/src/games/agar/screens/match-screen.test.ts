import { type Action, DEFAULT_SETTINGS, type View } from "@arcade/agar-engine";
import { cameraOf } from "@arcade/agar-engine/internal";
import { teamCoat } from "@arcade/play/agar";
import { expect, test } from "vitest";
import { TestScreen } from "../../../terminal/testing.js";
import type { Feed } from "./feed.js";
import { AgarScreen } from "./match-screen.js";
import { chooseGround, SPIKE } from "./palette.js";

const cell = (id, name, team, x, y, size) => ({ id, owner: id, name, team, x, y, size });
const ADA = cell(1, "Ada", 0, 250, 250, 50);

function viewOf(changes: Partial<View> = {}, own = ADA): View {
  return {
    tick: 0,
    secondsLeft: 125,
    boardSize: 500,
    settings: DEFAULT_SETTINGS,
    camera: cameraOf([own]),
    player: { ...own, rank: 7, respawnSeconds: null },
    watching: false,
    cells: [own],
    spikes: [],
    food: [],
    scores: [1250, 830],
    leaderboard: [cell(9, "Zed", 1, 0, 0, 640)],
    players: 10,
    result: null,
    ...changes,
  };
}

async function open(
  view: View | null,
  options: ConstructorParameters<typeof TestScreen>[0] = {},
  more: Partial<Feed> = {},
) {
  const screen = new TestScreen(options);
  const match = { view, actions: [] as Action[], playedMs: 0, left: false };
  const advance = (ms) => {
    match.playedMs += ms;
    return match.view;
  };
  const feed: Feed = { pausable: true, advance, act: (action) => match.actions.push(action), ...more };
  void screen.terminal.show(() => new AgarScreen(feed, () => Object.assign(match, { left: true })));
  await screen.text();
  const next = async () => {
    await screen.advance(1);
    return match.actions[match.actions.length - 1];
  };
  const heading = async (...keys: string[]) => {
    await screen.press(...keys);
    const { dx, dy } = await next();
    return [Math.sign(dx), Math.sign(dy)];
  };
  return { screen, match, next, heading };
}

/** The pixels of the rendered board, without the two bars, that pass a test. */
function pixels(screen: TestScreen, wanted: (color: number) => boolean) {
  const found: { x: number; y: number }[] = [];
  for (let row = 1; row < screen.emulator.rows - 1; row++) {
    for (let x = 0; x < screen.emulator.cols; x++) {
      const { char, fg, bg } = screen.cell(x, row);
      if (wanted(char === "▀" ? fg : bg)) found.push({ x, y: 2 * row });
      if (wanted(bg)) found.push({ x, y: 2 * row + 1 });
    }
  }
  return found;
}
const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
const WHITE_OF_256 = 231;

test("the clock, the scores, the leaders, the player's rank and the keys fit 80 x 24", async () => {
  const text = await (await open(viewOf())).screen.text();
  expect(text).toMatch(/^ 2:05 +▸Blue 1,250 +Red 830 +Size 50 +Rank 7 of 10/);
  expect(text).toMatch(/1 Zed +640\n.*▸ 7 Ada +50/);
  expect(text).toMatch(/steer +Space split +e throw +x stop +p pause.* q leave$/);
});

test("eight teams' scores all fit 80 columns", async () => {
  const { screen } = await open(viewOf({ scores: Array(8).fill(1234) }));
  expect((await screen.text()).split("\n")[0].match(/[A-Z] 1,234/g)).toHaveLength(8);
});

test.each([
  [50, 10],
  [10_000, 50],
])("a cell of %i is round and takes %i of 100 pixels", async (size, diameter) => {
  const { screen } = await open(viewOf({}, { ...ADA, size }), { columns: 200, rows: 50, colors: "256" });
  const rim = pixels(screen, (color) => color === WHITE_OF_256);
  expect([extent(rim.map(({ x }) => x)), extent(rim.map(({ y }) => y))]).toEqual([diameter, diameter]);
  for (const { x, y } of rim) expect(Math.hypot(x - 99.5, y - 49.5)).toBeLessThanOrEqual(diameter / 2);
});

test("a name stands on its cell, or above one that is too small", async () => {
  const rowOfName = async (size) => {
    const { screen } = await open(viewOf({ leaderboard: [] }, { ...ADA, size }));
    return (await screen.text()).split("\n").findIndex((line) => line.includes("Ada"));
  };
  expect(await rowOfName(2000)).toBe(12);
  expect(await rowOfName(50)).toBe(10);
});

test("a name over a spike stands on the bare board's colour", async () => {
  const things = { cells: [ADA, cell(2, "Bit", 1, 210, 250, 48)], spikes: [{ id: 9, x: 210, y: 238, size: 400 }] };
  const { screen } = await open(viewOf(things));
  const lines = (await screen.text()).split("\n");
  const row = lines.findIndex((line) => line.includes("▼Bit"));
  const grounds = [0, 1, 2, 3].map((at) => screen.cell(lines[row].indexOf("▼Bit") + at, row).bg);
  expect(grounds).toEqual(Array(4).fill(chooseGround("true").board));
});

test.each([50, 1500])("the name of a cell of %i is never cut, nor in a row beside a bar", async (size) => {
  const { screen, match } = await open(viewOf());
  await screen.press("x");
  const rows = new Set<number>();
  for (const x of [200, 235, 282]) {
    for (let y = 195; y <= 305; y += 2) {
      match.view = viewOf({ cells: [ADA, cell(2, "QQQQQQ", 1, x, y, size)] });
      const text = await screen.advance(1);
      if (!text.includes("Q")) continue;
      expect(text).toMatch(/[▲=]Q{6}/);
      rows.add(text.split("\n").findIndex((line) => line.includes("Q")));
    }
  }
  expect([Math.min(...rows), Math.max(...rows)]).toEqual([2, 21]);
});

test.each(["true", "256", "none"] as const)(
  "marks tell teammate, prey and threat apart in colours %s",
  async (colors) => {
    const others = [cell(2, "Pal", 0, 210, 250, 90), cell(3, "Bit", 1, 275, 250, 48), cell(4, "Big", 1, 295, 260, 52)];
    const text = await (await open(viewOf({ cells: [ADA, ...others] }), { colors })).screen.text();
    for (const label of ["◆Pal", "▼Bit", "▲Big"]) expect(text).toContain(label);
  },
);

test("only spikes are green, and they have points", async () => {
  const isGreen = (color) => ((color >> 8) & 255) > Math.max(color >> 16, color & 255) + 10;
  const cells = Array.from({ length: 8 }, (_, team) => cell(team + 1, "", team, 190 + 15 * team, 250, 80));
  const food = cells.map(({ id, x }) => ({ id, x, y: 235, size: 2, team: null }));
  const big = { columns: 200, rows: 50 };
  expect(pixels((await open(viewOf({ cells, food }), big)).screen, isGreen)).toEqual([]);

  const { screen } = await open(viewOf({ spikes: [{ id: 9, x: 210, y: 250, size: 400 }] }), big);
  const reaches = pixels(screen, (color) => color === SPIKE.rim).map(({ x, y }) => Math.hypot(x - 49.5, y - 49.5));
  expect(extent(reaches)).toBeGreaterThan(4);
});

test("food keeps a pixel however far the camera zooms out", async () => {
  const food = [{ id: 5, x: 50, y: 250, size: 2, team: 1 }];
  const { screen } = await open(viewOf({ food }, { ...ADA, size: 40_000 }));
  expect(pixels(screen, (color) => color === teamCoat(1).body)).toHaveLength(1);
});

test("without colour the edge, the grid, food, spikes and cells each have their characters", async () => {
  const own = { ...ADA, x: 20 };
  const things = {
    spikes: [{ id: 8, x: 60, y: 250, size: 400 }],
    food: [{ id: 9, x: 8, y: 235, size: 2, team: null }],
  };
  const { screen } = await open(viewOf(things, own), { colors: "none" });
  const text = await screen.text();
  for (const sign of [/\/ *#/, /·/, / o$/m, /xxxxx/, /▄██▄/]) expect(text).toMatch(sign);
  expect(screen.written).not.toMatch(/[34]8;[25];/);
});

test("a still picture writes nothing, and the grid shows motion on an empty board", async () => {
  const { screen, match } = await open(viewOf());
  const [before, written] = [await screen.text(), screen.written.length];
  await screen.advance(100);
  expect(screen.written.length).toBe(written);
  match.view = viewOf({}, { ...ADA, y: 255 });
  expect(await screen.advance(1)).not.toBe(before);
});

test("the zoom glides to where the rules put it", async () => {
  const { screen, match } = await open(viewOf(), { columns: 200, rows: 50, colors: "256" });
  const width = () => extent(pixels(screen, (color) => color === WHITE_OF_256).map(({ x }) => x));
  match.view = viewOf({}, { ...ADA, size: 1000 });
  await screen.advance(1);
  expect(width()).toBeGreaterThan(32);
  await screen.advance(1200);
  expect(width()).toBe(20);
});

test("a mouse held still keeps steering, and rests within a character of the centre", async () => {
  const { screen, next } = await open(viewOf());
  await screen.point(69, 12);
  expect((await next()).dx).toBeCloseTo(49, 0);
  expect((await next()).dx).toBeCloseTo(49, 0);
  await screen.point(39, 11);
  expect(await next()).toMatchObject({ dx: 0, dy: 0 });
});

test("a click or a key splits or throws once", async () => {
  const { screen, next } = await open(viewOf());
  await screen.click(5, 5);
  expect(await next()).toMatchObject({ split: true, throw: false });
  await screen.click(5, 5, "right");
  expect(await next()).toMatchObject({ split: false, throw: true });
  await screen.press("space", "e");
  expect(await next()).toMatchObject({ split: true, throw: true });
  expect(await next()).toMatchObject({ split: false, throw: false });
});

test("the keyboard alone goes straight, goes diagonally and stops", async () => {
  const { screen, heading } = await open(viewOf());
  expect(await heading("up")).toEqual([0, -1]);
  await screen.advance(300);
  expect(await heading()).toEqual([0, -1]);
  expect(await heading("D")).toEqual([1, 0]);
  await screen.advance(300);
  expect(await heading("down", "left")).toEqual([-1, 1]);
  await screen.advance(500);
  expect(await heading("left", "left")).toEqual([-1, 1]);
  expect(await heading("9")).toEqual([1, -1]);
  expect(await heading("x")).toEqual([0, 0]);
});

test("a pause stops the match, and q leaves only from there", async () => {
  const { screen, match } = await open(viewOf());
  expect(await screen.press("q")).toContain("Paused");
  await screen.advance(100);
  expect(match).toMatchObject({ playedMs: 0, left: false });
  await screen.press("enter");
  await screen.advance(100);
  expect(match.playedMs).toBeCloseTo(100);
  await screen.press("p", "q");
  expect(match.left).toBe(true);
});

test("a match that cannot wait goes on behind the box, and shows its status", async () => {
  const { screen, match } = await open(viewOf(), {}, { pausable: false, status: "23 ms" });
  await screen.press("p");
  expect(await screen.advance(100)).toMatch(/23 ms.*The match goes on/s);
  expect(match.playedMs).toBeCloseTo(100);
});

test("a watcher sends nothing", async () => {
  const { screen, match } = await open(viewOf({ watching: true }));
  await screen.press("space");
  expect(await screen.advance(100)).toContain("Watching Ada");
  expect(match.actions).toEqual([]);
});

const FIGURES = { peak: 1234, secondsAlive: 75, foodEaten: 40, cellsEaten: 3, kills: 1, deaths: 1, bestRank: 2 };
const REX = { id: 2, name: "Rex", team: 1 };
const STORY = {
  kills: [{ tick: 0, player: ADA, by: REX }],
  lead: { tick: 0, player: REX },
  history: [
    { tick: 1, scores: [100, 100] },
    { tick: 3750, scores: [400, 2000] },
  ],
  teammates: [{ id: 3, x: 10, y: 490, size: 50 }],
  merges: [],
  death: { by: REX, life: FIGURES },
  figures: FIGURES,
};

test("without colour too, an eaten player reads by whom, their figures, the plot, the news and the map", async () => {
  const player = { ...ADA, size: 0, rank: 10, respawnSeconds: 1.4 };
  const settings = { ...DEFAULT_SETTINGS, leadMelt: 0.05 };
  const { screen } = await open(viewOf({ cells: [], player, settings, story: STORY }), { colors: "none" });
  await screen.press("right");
  const text = await screen.text();
  for (const words of ["eaten by Rex", "Back in 2 s", "Rex ate you", "Red takes the lead", "Blue melts 21/s", "│◆"]) {
    expect(text).toContain(words);
  }
  expect(text).toMatch(/Peak size +1,234 +2,000│ +R+ │.*Time alive +1:15.*BB.*0:00 +1:00/s);
});

test.each([2, 8])(
  "the result of %i teams has the plot, the player's row and their figures in 80 x 24",
  async (teams) => {
    const ended = { scores: new Array(teams).fill(9), result: { winner: 1, score: 9 }, story: STORY };
    const { screen } = await open(viewOf(ended), {}, { resultMargins: { top: 5, bottom: 2 } });
    expect(await screen.text()).toMatch(/Red wins.*2,000│.*▸ 7 Ada.*Peak size.*1,234 +1:15 +40 +3 +2 .*q leaves.*╯/s);
  },
);

test("an eaten player sees the countdown", async () => {
  const { screen } = await open(viewOf({ cells: [], player: { ...ADA, size: 0, rank: 10, respawnSeconds: 1.4 } }));
  expect(await screen.text()).toContain("You were eaten. Back in 2 s");
});

test.each([
  [0, [9, 1], "Blue wins: your team!"],
  [1, [1, 9], "Red wins"],
  [null, [9, 9], "A draw"],
  [0, [], "You win!"],
  [1, [], "Zed wins"],
])("the result for winner %s of %j reads %s", async (winner, scores, verdict) => {
  const { screen } = await open(viewOf({ scores, result: { winner, score: 9 } }));
  expect(await screen.text()).toContain(verdict);
});

test("a name cannot give the terminal orders", async () => {
  const { screen } = await open(viewOf({}, { ...ADA, name: "\x1b[2J名前" }));
  expect(await screen.text()).toContain("[2J名前");
  expect(screen.written).not.toContain("\x1b[2J");
});

test.each([
  { scores: [1250, 830], goal: "You are on team Blue. The largest team at 0:00 wins." },
  { scores: [], goal: "The largest player at 0:00 wins." },
])("until the player steers, the screen says: $goal", async ({ scores, goal }) => {
  const { screen } = await open(viewOf({ scores }));
  expect(await screen.advance(30)).toContain(goal);
  await screen.press("left");
  expect(await screen.advance(30)).not.toContain(goal);
});

test("a split or a throw that the cell is too small for says so for a moment", async () => {
  const { screen, match } = await open(viewOf());
  await screen.press("space");
  expect(await screen.advance(30)).toContain("Too small to split: a cell needs size 100");
  expect(await screen.advance(1600)).not.toContain("Too small");
  match.view = viewOf({}, { ...ADA, size: 100 });
  await screen.advance(30);
  await screen.press("space");
  expect(await screen.advance(30)).not.toContain("Too small");
  await screen.press("e");
  expect(await screen.advance(30)).toContain("Too small to throw: a cell needs size 400");
});
