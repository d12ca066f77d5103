import { CAR_COLORS, SearchService } from "@arcade/play/race";
import { expect, onTestFinished, test, vi } from "vitest";
import { TestScreen } from "../../../terminal/testing.js";
import { readOrders } from "../setup/drivers.js";
import { loadTrack, TrackCatalog } from "../setup/track-catalog.js";
import { folderWith, SPRINT } from "../testing.js";
import { runOnScreen } from "./screen.js";

function open({ files = { "tracks/sprint.txt": SPRINT }, cars, colors = "none" }) {
  const catalog = new TrackCatalog(folderWith(files));
  const screen = new TestScreen({ colors });
  const loaded = cars && loadTrack(catalog.tracks()[0]);
  const settings = { catalog, loaded, orders: readOrders(cars ?? []), searches: new SearchService() };
  return { screen, session: runOnScreen(settings, screen.terminal) };
}

const ME = ["a=user", "b=still"];
const straight = (length) => ({ "tracks/long.txt": `${"#".repeat(length)}\n#a${" ".repeat(length - 4)}>#\n` });

test("a person picks a track and the drivers, wins, and can race again", async () => {
  const { screen } = open({});
  expect(await screen.text()).toMatch(/which track\?.*10 x 4, 2 cars/);
  expect(await screen.press("enter")).toMatch(/Who drives car a\?[\s\S]*▸ 2 user/);
  expect(await screen.press("enter")).toMatch(/Who drives car b\?[\s\S]*▸ 6 easy +about 4 moves/);
  await screen.press("1", "enter", "6", "enter", "6", "enter", "6", "enter");
  expect(await screen.advance(400)).toContain("Car a wins in 3 moves!");
  expect(await screen.press("r")).toContain("Car a, your move");
});

test("a digit or an arrow previews a move, and does not play it", async () => {
  const { screen } = open({ files: straight(70), cars: ["a=user"] });
  expect(await screen.press("6")).toMatch(/xa\+ [\s\S]*\[6\].*To \(2, 1\), velocity \(1, 0\)/);
  expect(await screen.press("up")).toMatch(/xxx#[\s\S]*up-right[\s\S]*Crashes at \(2, 0\)/);
  await screen.press("down", "enter");
  await screen.advance(400);
  expect(await screen.press("right")).toContain("#•a++ ");
});

test("a crash shows as X, and the survivor wins", async () => {
  const { screen } = open({ cars: ME });
  await screen.press("8", "enter");
  const text = await screen.advance(400);
  expect(text).toMatch(/# +X +#/);
  expect(text).toContain("Car a crashed at (1, 0).");
  expect(text).toContain("Car b wins: it alone has not crashed.");
});

test("typing 10 leaves the game", async () => {
  const { screen, session } = open({ cars: ME });
  await screen.press("1", "0");
  await expect(session).resolves.toBeUndefined();
});

test("a track larger than the window scrolls with the car, and a resize shows it whole", async () => {
  const { screen } = open({ files: straight(150), cars: ["a=finder"] });
  expect(await screen.text()).not.toContain(">");
  expect(await screen.advance(6000)).toMatch(/◂#+\n[·•]+a#/);
  expect(await screen.resize(160, 24)).toMatch(/#[·•]+a#/);
});

test("a race of strategies can be paused", async () => {
  const { screen } = open({ cars: ["a=finder", "b=still"] });
  await screen.press("space");
  expect(await screen.advance(2000)).toMatch(/round 1[\s\S]*Paused/);
  await screen.press("space");
  expect(await screen.advance(2000)).toContain("Car a wins");
});

test("each car has its own colour", async () => {
  const { screen } = open({ files: straight(70), cars: ["a=user"], colors: "true" });
  const rows = (await screen.text()).split("\n");
  const y = rows.findIndex((row) => row.includes("a+·"));
  expect(screen.cell(rows[y].indexOf("a"), y).bg).toBe(CAR_COLORS[0]);
});

test("a bad track shows its fault and hides no other", async () => {
  const { screen } = open({ files: { "tracks/bad.txt": "# >#", "tracks/sprint.txt": SPRINT } });
  expect(await screen.text()).toMatch(/has\s+no\s+car/);
  expect(await screen.press("enter")).toContain("That did not work");
  expect(await screen.press("space", "down", "enter")).toContain("Who drives car a?");
});

test("the landing cells tell safe from doomed and crash without colour", async () => {
  const { screen } = open({
    files: { "tracks/t.txt": `${"#".repeat(70)}\n#a      #${" ".repeat(59)}>#\n` },
    cars: ["a=user"],
  });
  await screen.press("6", "enter", "6", "enter");
  expect(await screen.advance(400)).toMatch(/#xxx#.*\n.*a\+\+!#[\s\S]*your move: coast[\s\S]*4\+\[5\] 6!/);
  expect(await screen.press("6")).toContain("Doomed");
});

test("undo goes back to before the person's last move, past other cars' moves and a crash", async () => {
  const { screen } = open({ cars: ["a=user", "b=finder"] });
  await screen.press("6", "enter", "8", "enter");
  expect(await screen.advance(800)).toContain("Car b wins");
  expect(await screen.press("u")).toMatch(/round 2[\s\S]*Car a, your move: up/);
  expect(await screen.press("u", "u")).toMatch(/round 1[\s\S]*b +finder velocity \(0, 0\)/);
});

test("hints win in the fewest moves, though asked for early and chased by Enter", async () => {
  const { screen } = open({ cars: ME });
  for (const left of ["3 moves left", "2 moves left", "1 move left"]) {
    await screen.press("h", "enter");
    expect(await screen.advance(500)).toContain(left);
    await screen.press("enter");
  }
  expect(await screen.advance(400)).toContain("3 moves: the best possible!");
});

test("the ghost drives on along its line while the person dawdles", async () => {
  const { screen } = open({ files: straight(70), cars: ["a=user"] });
  expect(await screen.press("g", "enter", "enter", "enter")).toMatch(/xa\+ ◦ {2}◊ {3}◦/);
  expect(await screen.press("g")).not.toContain("◊");
  expect(await screen.press("g")).toContain("The ghost ◊ drives the best line");
  expect(await screen.press("6")).toContain("+ safe");
});

test("the mouse previews a landing cell, and a click plays it", async () => {
  const { screen } = open({ files: straight(70), cars: ["a=user"] });
  const rows = (await screen.text()).split("\n");
  const y = rows.findIndex((row) => row.includes("a+"));
  const x = rows[y].indexOf("+");
  expect(await screen.point(x, y)).toContain("your move: right");
  expect(await screen.click(x + 9, y)).toContain("round 1");
  expect(await screen.click(x, y)).toContain("round 2");
});

test("a long search shows its progress, and can be cancelled and begun again", async () => {
  const decide = vi
    .spyOn(SearchService.prototype, "decide")
    .mockImplementationOnce((_race, _driver, { onProgress }) => {
      onProgress({ moves: 42, states: 1000 });
      return new Promise(() => {});
    });
  onTestFinished(() => decide.mockRestore());
  const { screen } = open({ cars: ["a=finder", "b=still"] });
  expect(await screen.advance(500)).toMatch(/Car a plans: 42 moves deep[\s\S]*c cancel/);
  expect(await screen.press("c")).toContain("Paused");
  expect(decide.mock.calls[0][2].signal.aborted).toBe(true);
  await screen.press("space");
  expect(await screen.advance(2000)).toContain("Car a wins");
});

test("the mouse can finish though every finishing move aims past the edge of the grid", async () => {
  const { screen } = open({ files: { "tracks/t.txt": "a      >" }, cars: ["a=user"] });
  await screen.press("6", "enter", "6", "enter", "6", "enter");
  const rows = (await screen.advance(800)).split("\n");
  const y = rows.findIndex((row) => /a +\*/.test(row));
  await screen.click(rows[y].indexOf("*"), y);
  expect(await screen.advance(400)).toContain("Car a wins in 4 moves!");
});

test("emoji cars go by letters of their own", async () => {
  const files = { "tracks/t.txt": "#🚗  >#\n#🚕  >#\n#a  >#" };
  const { screen } = open({ files, cars: ["🚗=user", "🚕=still", "a=still"] });
  expect(await screen.text()).toMatch(/ B [\s\S]* C [\s\S]*Car B, your move.*B +user[\s\S]*C +still/);
});

test("an emoji car has the same letter in the driver picker as in the race", async () => {
  const { screen } = open({ files: { "tracks/t.txt": "#🚗  >#\n#🚕  >#" }, cars: [] });
  expect(await screen.text()).toMatch(/Who drives car A\?[\s\S]*◂ car A/);
  expect(await screen.press("enter")).toMatch(/Who drives car B\?[\s\S]*◂ car B/);
  expect(await screen.press("enter")).toContain("Car A, your move");
});

test.each([
  ["#a  >#", "heading right"],
  ["#<  a#", "heading left"],
  ["#< a >#", "along its arrows"],
])("the driver on %s is told to cross the line %s", async (track, way) => {
  const { screen } = open({ files: { "tracks/t.txt": track }, cars: ["a=user"] });
  expect(await screen.text()).toContain(`Be first over the line, ${way} · round 1`);
  expect(await screen.resize(40, 24)).toMatch(/Racetrack: t +round 1/);
});

test("hints and the best possible steer round a rival whose list has run out", async () => {
  const files = {
    "tracks/t.txt": "#a   b    >#\n## ##### ###\n##       ###",
    "moves/t-car-b.txt": "RIGHT\nLEFT",
  };
  const { screen } = open({ files, cars: ["a=user", "b=list"] });
  let text = "";
  for (let move = 0; move < 20 && !text.includes("wins"); move++) {
    await screen.press("h");
    await screen.advance(500);
    await screen.press("enter");
    text = await screen.advance(800);
  }
  expect(text).toMatch(/Car a wins[\s\S]*b +list +ran out at move 3/);
  expect(text).toMatch(/moves(: the best possible!|; the best possible is [6-9])/);
});

test("before a circuit's line, the driver is asked for a lap and is not going the wrong way", async () => {
  const { screen } = open({ files: { "tracks/t.txt": "#a  >      #\n# ######## #\n#          #" }, cars: ["a=user"] });
  expect(await screen.text()).toMatch(/Drive a whole lap first[\s\S]*The lap begins at the line/);
  await screen.press("6", "enter");
  expect(await screen.advance(400)).not.toContain("Wrong way");
});
