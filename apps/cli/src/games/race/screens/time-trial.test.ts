import { SearchService } from "@arcade/play/race";
import { expect, test } from "vitest";
import { withProfile } from "../../../profile/with-profile.js";
import { TestScreen } from "../../../terminal/testing.js";
import { TrackCatalog } from "../setup/track-catalog.js";
import { folderWith, SPRINT } from "../testing.js";
import { runOnScreen } from "./screen.js";

/** A new start of the game, which knows only what the profile's file holds. */
async function start(name) {
  const screen = new TestScreen({ colors: "none" });
  const catalog = new TrackCatalog(folderWith({ [`tracks/${name}.txt`]: SPRINT }));
  const settings = { catalog, alone: true, orders: new Map(), searches: new SearchService() };
  const ended = withProfile({ tell() {} }, (keeper) => runOnScreen({ ...settings, keeper }, screen.terminal));
  return { screen, ended, list: await screen.waitFor("which track?") };
}

test("a record and its ghost survive a restart and a new name, and the review tries again as practice", async () => {
  const first = await start("sprint");
  expect(first.list).toMatch(/1 daily-\S+ +best possible \d+\n +2 sprint +best possible 3\n[\s\S]*Next: earn a medal/);
  expect(await first.screen.press("2", "enter")).toContain("makes it practice");
  await first.screen.press(..."5666".split("").flatMap((digit) => [digit, "enter"]));
  expect(await first.screen.advance(600)).toContain("Car a wins in 4 moves! Gold! For perfect: 3.");
  await first.screen.press("y");
  expect(first.screen.written).toContain(`\x1b]52;c;${btoa("Arcade Racetrack, sprint").slice(0, 32)}`);
  await first.screen.press("enter");
  expect(await first.screen.advance(40)).toContain("Move 1: coast cost 1 move; right was better.");
  await first.screen.press("t");
  expect(await first.screen.advance(40)).toMatch(/your move: right[\s\S]*Practice/);
  await first.screen.press("q");
  await first.ended;

  const { screen, list } = await start("renamed");
  expect(list).toMatch(/renamed +best possible 3, yours 4, gold/);
  expect(await screen.press("2", "enter")).toContain("The ghost ◊ drives your record");
  await screen.press("6", "enter");
  expect(await screen.advance(400)).toMatch(/# +◊ +a /);
});
