import { playMatch } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import { TestScreen } from "../../../terminal/testing.js";
import { MatchFeed } from "./feed.js";
import { nameCoaches, playOnScreen } from "./local-game.js";
import { RopeScreen } from "./match-screen.js";

const captions = { detail: "local · seed 7", coaches: ["random", "strongest"], note: "The log is in a.log" };

function watch(coaches = ["random", "strongest"], size = {}) {
  const screen = new TestScreen(size);
  const start = ({ person, onHost: _, ...rest }) =>
    playMatch({ seed: 7, coaches: coaches.map((name) => (name === "human" ? person : name)), ...rest });
  return {
    screen,
    ended: playOnScreen(screen.terminal, start, { ...captions, ...nameCoaches(...coaches.map(String)) }),
  };
}

const markColumn = (text) =>
  text
    .split("\n")
    .find((line) => line.includes("▼"))
    .indexOf("▼");

async function stepTo(screen, wanted) {
  let text = await screen.text();
  while (!text.includes(wanted)) text = await screen.press("right");
  return text;
}

test("80 x 24 shows the score, the referee, ten strengths and states, and the keys", async () => {
  const text = await watch().screen.text();
  expect(text).toMatch(/random +TEAM 1 +0 - 0 +TEAM 2 +strongest/);
  expect(text).toContain("SOM opening the match");
  expect(text.match(/1\d STB +resting/g)).toHaveLength(10);
  expect(text).toMatch(/Space pause.*step.*speed.*q leave/);
});

test("the mark glides to its new place, without colour too", async () => {
  const { screen } = watch(undefined, { colors: "none" });
  const text = await stepTo(screen, "Team 2 pulls harder, 47 to 40: the mark moves to +2.");
  expect(text).toMatch(/pull 40.*pull 47/);
  const columns = [markColumn(text)];
  for (const ms of [100, 150, 1500]) columns.push(markColumn(await screen.advance(ms)));
  expect(columns).toEqual([...new Set(columns)].sort((a, b) => a - b));
  const ruler = (await screen.text()).split("\n").find((line) => line.includes("knock out"));
  expect(columns.at(-1)).toBe(ruler.indexOf("+2") + 1);
  expect(await screen.text()).toContain("█");
});

test("a pause holds the match, and the arrows step both ways", async () => {
  const { screen } = watch();
  await screen.press("space");
  expect(await screen.advance(2000)).toMatch(/PAUSED.*SOM/s);
  expect(await screen.press("right")).toContain("Game 1 begins.");
  expect(await screen.press("left")).toContain("SOM");
});

test("a higher speed gets further in the same time", async () => {
  const [slow, fast] = [watch().screen, watch().screen];
  expect(await fast.press("+", "+", "+")).toContain("speed ×8");
  expect(await slow.advance(1000)).toContain("Trial -/6");
  expect(await fast.advance(1000)).toContain("Trial 2/6");
});

test("the result names the winner, each game and the log", async () => {
  const { screen, ended } = watch();
  const text = await screen.press("s");
  expect(text).toContain("Match was won by team 2 (0-3).");
  expect(text).toContain("Game 1 was won by team 2 by knock out in 3 trials.");
  expect(text).toContain("a.log");
  await screen.press("enter");
  expect(await ended).toBe("Match was won by team 2 (0-3).");
});

test("leaving before the result says why there is one all the same", async () => {
  const { screen, ended } = watch();
  await stepTo(screen, "Game 1 begins.");
  await screen.press("q");
  expect(await ended).toMatch(/^You left early.*ahead of the screen.*\nMatch was won by team 2/);
});

test("a person is asked once the screen has caught up, and picks by key or click", async () => {
  const { screen } = watch(["human", "strongest"]);
  expect(await screen.text()).not.toContain("pick three");
  expect(await screen.press("s", "1", "2", "enter")).toContain("Coach 1, pick three: [1][2][ ]  pull 29");
  expect(await screen.click(5, 21)).toContain("[1][2][5]");
  await screen.press("enter");
  expect(await stepTo(screen, "Pull!")).toContain("Team 1 sends 1 2 5");
});

test("of two people at one keyboard, the second sees nothing of the first's pick", async () => {
  const { screen } = watch(["human", "human"]);
  const first = /Coach (\d), pick/.exec(await screen.press("s"))[1];
  const text = await screen.press("1", "2", "3", "enter", "s");
  expect(text).toContain(`Coach ${3 - Number(first)}, pick three: [ ][ ][ ]`);
  expect(text.match(/STB/g)).toHaveLength(10);
});

test("leaving while a pick is open ends the match without a result", async () => {
  const { screen, ended } = watch(["human", "strongest"]);
  await screen.press("s", "q");
  expect(await ended).toBe("The match was left unfinished.");
});

test("a match that fails closes the screen with its error", async () => {
  await expect(watch([() => [1, 1, 1], "strongest"]).ended).rejects.toThrow("coach 1 picked [1, 1, 1]");
});

test("a large window adds the list of events, and a tiny one still shows the teams", async () => {
  const { screen } = watch(undefined, { columns: 180, rows: 50 });
  expect(await screen.text()).toMatch(/0 +referee +openMatch +referee-site/);
  expect((await screen.resize(40, 12)).match(/STB/g).length).toBeGreaterThanOrEqual(8);
});

test("an entity's thread or process stands beside it", async () => {
  const [screen, feed] = [new TestScreen(), new MatchFeed()];
  void screen.terminal.show(({ finish }) => new RopeScreen(feed, captions, finish));
  expect(await screen.text()).toContain("Waiting for the match");
  for (const [at, name] of ["referee", "coach-1", "contestant-2-5"].entries())
    feed.hosts.set(name, { kind: "process", id: 4194301 + at });
  expect(await screen.advance(30)).toMatch(/referee +process 4194301.*coach-1 +process 4194302 +coach-2 +starting/s);
  await playMatch({ seed: 1, onEvent: (event) => feed.push(event) });
  expect(await screen.advance(30)).toMatch(/WFRC 4194302.*STB +4194303.*process id.*process 4194301/s);
});

test.each([
  { coaches: ["human", "strongest"], score: /you +TEAM 1/, goal: "Pull the mark left to -4" },
  { coaches: ["strongest", "human"], score: /TEAM 2 +you/, goal: "Pull the mark right to +4" },
])("the first pick, and no later one, says: $goal", async ({ coaches, score, goal }) => {
  const { screen } = watch(coaches);
  const text = await screen.press("s");
  expect(text).toMatch(score);
  expect(text).toContain(`${goal}, or lead after 6 trials.`);
  expect(text).toMatch(/A pull costs 1 strength, a rest gives 1\..*▼.*─ strength ─/s);
  const next = await screen.press("1", "2", "3", "enter", "s");
  expect(next).toMatch(/pick three.*Trial 2/s);
  expect(next).not.toContain("Pull the mark");
});

test.each([
  { side: 1, title: "You lose" },
  { side: 2, title: "You win!" },
  { side: undefined, title: "Team 2 wins" },
])("team 2's win is headed $title for side $side", async ({ side, title }) => {
  const [screen, feed] = [new TestScreen(), new MatchFeed()];
  await playMatch({ seed: 7, coaches: ["random", "strongest"], onEvent: (event) => feed.push(event) });
  void screen.terminal.show(({ finish }) => new RopeScreen(feed, { ...captions, side }, finish));
  expect(await screen.press("s")).toContain(`╭─ ${title} ─`);
});
