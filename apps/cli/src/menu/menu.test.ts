import { expect, test } from "vitest";
import { UsageError } from "../command/errors.js";
import { TestScreen } from "../terminal/testing.js";
import { flagChoices } from "./entry.js";
import { runMenu } from "./menu.js";

const entry = (title) => ({
  title,
  about: `All about ${title}.`,
  drawPicture: (canvas, { x, y }) => canvas.text(x, y, `picture of ${title}`),
  command: [title, "play"],
  options: [
    { label: "Bots", choices: flagChoices("--bots", [9, 3, 19]) },
    { label: "Name", placeholder: "anyone", kept: "name", args: (name) => ["--name", name] },
    { label: "Seed", placeholder: "random", args: (seed) => ["--seed", seed] },
  ],
  keys: [["Space", "jump"]],
});

function openMenu(run = async () => {}) {
  const screen = new TestScreen();
  const ran = [];
  const shell = { interactive: true, screen: (use) => use(screen.terminal), tell() {} };
  const ended = runMenu(shell, [entry("one"), entry("two")], (args, inMenu) => {
    ran.push(args);
    return run(inMenu);
  });
  return { screen, ran, ended };
}

test("the chosen game shows its picture, what it is, its options, its keys and its command", async () => {
  const text = await openMenu().screen.press("down");
  for (const part of ["picture of two", "All about two.", "‹ 9 ›", "anyone", "Space jump", "$ arcade two play"]) {
    expect(text).toContain(part);
  }
});

test("options become arguments, and the menu comes back with them after the game", async () => {
  const { screen, ran, ended } = openMenu(async (shell) => shell.tell("Seed 7"));
  await screen.press("right", "left", "down", "Big q", "enter");
  expect(ran).toEqual([["one", "play", "--bots", "19", "--name", "Big q"]]);
  expect(await screen.waitFor("Seed 7")).toContain("$ arcade one play --bots 19 --name 'Big q'");
  await screen.press("q");
  await ended;
});

test("a click chooses a game, and a second click starts it", async () => {
  const { screen, ran } = openMenu();
  const row = (await screen.text()).split("\n").findIndex((line) => line.includes("2 two"));
  await screen.click(5, row);
  expect(ran).toEqual([]);
  await screen.click(5, row);
  expect(ran).toEqual([["two", "play"]]);
});

test("a game that refuses its input says why, and the menu goes on", async () => {
  const { screen } = openMenu(() => Promise.reject(new UsageError("line 3 is too short")));
  await screen.press("enter");
  await screen.waitFor("line 3 is too short");
  await screen.press("x");
  await screen.waitFor("All about one.");
});

test("the next day brings back the entry, its choices and the name, but no seed", async () => {
  const first = openMenu(async (shell) => shell.tell("Game over"));
  await first.screen.press("down", "right", "right", "down", "Kim", "down", "7", "enter");
  await first.screen.waitFor("Game over");
  await first.screen.press("q");
  await first.ended;
  const { screen } = openMenu();
  expect(await screen.waitFor("$ arcade two")).toContain("$ arcade two play --bots 3 --name Kim\n");
  expect(await screen.press("up")).toContain("$ arcade one play --name Kim\n");
});
