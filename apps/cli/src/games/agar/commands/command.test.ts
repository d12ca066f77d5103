import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runCommand } from "../../../app/program.js";
import { UsageError } from "../../../command/errors.js";
import { scratchFolder } from "../../../command/testing.js";
import { TestScreen } from "../../../terminal/testing.js";

function start(line: string) {
  const screen = new TestScreen();
  const told: string[] = [];
  const shell = { interactive: true, screen: (use) => use(screen.terminal), tell: (message) => told.push(message) };
  return { screen, told, ended: runCommand(["agar", ...line.split(" ")], shell) };
}

test("a match runs to its result, can be played again, and can be left", async () => {
  const { screen, ended } = start("--name Ada --seconds 1 --teams 3 --seed 7");
  expect(await screen.waitFor("0:01")).toMatch(/Blue.*Red.*Yellow.*Rank \d+ of 10.*Ada/s);
  expect(await screen.advance(1100)).toMatch(/Time is up.*(wins|A draw)/s);
  expect(await screen.press("enter")).toContain("0:01");
  await screen.press("q", "q");
  await ended;
});

test("the space bar splits the player's cell and e throws some of it away", async () => {
  const { screen } = start("--bots 0 --seed 7 --set startSize=4000 --set pellets=0 --set spikes=0");
  await screen.waitFor("Size 4,000");
  await screen.press("right", "e");
  expect(await screen.advance(100)).toContain("Size 3,800");
  await screen.press("down", "space");
  // Two names on the board, and one on the leaderboard.
  expect((await screen.advance(300)).match(/You/g)).toHaveLength(3);
});

test("a seed that was drawn is reported", async () => {
  const { screen, told } = start("--ffa");
  await screen.waitFor("5:00");
  expect(told).toEqual([expect.stringMatching(/seed was \d+/)]);
});

function botFile(name: string, source: string) {
  const file = join(scratchFolder(), name);
  writeFileSync(file, `export default ${source};`);
  return file;
}

test("bots that fail are named on the screen in turn while the match goes on, and again afterwards", async () => {
  const thrower = botFile("thrower.mjs", '() => { throw new Error("oops"); }');
  const babbler = botFile("babbler.mjs", '({ tick }) => (tick ? "left".repeat(99) : { dx: 0, dy: 0 })');
  const { screen, told, ended } = start(`--bots 0 --seed 7 --bot ${thrower} --bot ${babbler}`);
  await screen.waitFor("5:00");
  for (const faults of [1, 2]) {
    await vi.waitUntil(async () => (await screen.advance(50)) && told.length >= faults, { timeout: 60_000 });
  }
  expect(await screen.advance(100)).toMatch(/thrower\.mjs.*Error:\s+oops/s);
  expect(await screen.advance(10_100)).toMatch(/babbler\.mjs.*returned.*leftleft.*…/s);
  expect(await screen.advance(10_100)).not.toContain(".mjs");
  expect(told).toEqual([expect.stringContaining("thrower.mjs"), expect.stringContaining("babbler.mjs")]);
  await screen.press("q", "q");
  await ended;
});

test.each([
  ["--teams 9", /from 2 to 8/],
  ["--teams 3 --ffa", /cannot be used with/],
  ["--seconds soon", /give a number/],
  ["--seconds 0", /seconds must be a number from/],
  ["--set drag=7", /drag must be a number from 0.001 to 1/],
  ["--set speed=1", /no setting "speed"/],
  ["--name \t", /visible character/],
])("%s is refused with its cause", async (line, cause) => {
  const { ended } = start(line);
  await expect(ended).rejects.toThrow(UsageError);
  await expect(ended).rejects.toThrow(cause);
});
