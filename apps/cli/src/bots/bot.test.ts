import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseTrack, Race } from "@arcade/racetrack";
import { expect, onTestFinished, test, vi } from "vitest";
import { posixTest } from "../../../../tools/config/posix-test.js";
import { arcade, scratchFolder } from "../command/testing.js";
import { liveProcesses, startArcade } from "../games/rope/testing.js";
import { Bot } from "./bot.js";
import { RaceBot } from "./race-bot.js";

function write(name: string, source: string) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, name), source, { mode: 0o755 });
  return { cwd, file: join(cwd, name) };
}

/** A script that has started a child. Both have its folder in their command line. */
const script = (body: string) => write("mine", `#!/bin/sh\nsh -c 'sleep 999; :' "$0" &\n${body}\n`);

function expectNothingLeft(folder: string) {
  const left = () => liveProcesses().filter(({ command }) => command.includes(folder));
  return vi.waitFor(() => expect(left()).toEqual([]), { timeout: 30_000 });
}

posixTest.each([
  ["ends", "echo sorry >&2; exit 3", 0, /at move 1 the bot exited with code 3.*\nIts log ends:\n {2}sorry$/],
  ["is killed", "kill -9 $$", 0, /was ended by SIGKILL/],
  ["hangs", "trap '' TERM; wait", 0.05, /no answer in 0.25 s.*flush/],
  ["floods its log", "yes flood >&2", 0.2, /no answer in 1 s.*\nIts log ends:(\n {2}f[lod]*){8}$/],
  ["floods one line", "cat /dev/zero", 0, /a line without an end/],
  ["babbles", "yes hello", 0, /answered 'hello', not a move/],
])("a program that %s is named, and leaves nothing running", async (_, body, timeLimit, words) => {
  const { cwd, file } = script(body);
  const bot = await Bot.open("race", file, { timeLimit, quiet: true });
  bot.begin(0, {});
  await expect(bot.ask({}, "move 1")).rejects.toThrow(words);
  await bot.close();
  await expectNothingLeft(cwd);
});

posixTest.each([
  ["SIGINT", 130, (bot) => ["race", "oval", "--alone", "--car", `a=bot:${bot}`]],
  ["SIGHUP", 129, (bot) => ["agar", "simulate", "--bot", bot]],
  ["SIGTERM", 143, (bot) => ["rope", "--mode", "monitors", "--coach1", bot]],
])("%s ends a bot that spins, and its child", async (signal, code, command) => {
  const { cwd, file } = script("read start; echo spinning >&2; while :; do :; done");
  const run = startArcade([...command(file), "--time-limit", "0"], cwd);
  await run.says(/spinning/);
  process.kill(run.pid, signal);
  expect((await run.ended).code).toBe(code);
  await expectNothingLeft(cwd);
});

posixTest("a module that prints in a loop is cut short, and yields to Ctrl-C", async () => {
  const { cwd, file } = write("mine.mjs", 'export default () => { for (;;) console.log("x".repeat(99_999)); };');
  const run = startArcade(["rope", "--coach1", file], cwd);
  await run.says(/the rest is not shown/);
  process.kill(run.pid, "SIGINT");
  expect((await run.ended).code).toBe(130);
  await expectNothingLeft(cwd);
});

test.each([
  ["() => process.exit(0)", "0", /mine.mjs: at game 1, trial 1 the bot exited with code 0/],
  ["async ({ trial }) => (trial < 2 ? [1, 2, 3] : new Promise(() => {}))", "0", /trial 2 .* never settles/],
  ["({ trial }) => new Promise((give) => setTimeout(give, trial < 2 ? 1 : 1e6, [1, 2, 3]))", "1", /trial 2 .* in 1 s/],
])("the coach %s fails its match", (source, timeLimit, words) => {
  const { file } = write("mine.mjs", `export default ${source};`);
  const run = arcade(["rope", "--json", "--coach1", file, "--time-limit", timeLimit]);
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(words) });
});

posixTest("a program hears a whole race, and a run: command keeps its quoted words", () => {
  const { cwd } = write(
    "my bot",
    'while read -r line; do echo "$line" >> heard; case $line in *view*) echo 6; esac; done',
  );
  writeFileSync(join(cwd, "t.txt"), "#####\n#a >#\n#####\n");
  const run = arcade(["race", "t.txt", "--car", "a=bot:run:sh 'my bot'", "--json"], { cwd });
  expect(JSON.parse(run.stdout)).toMatchObject({ result: "finish", turns: 2 });
  const you = { id: "a", x: 1, y: 1, vx: 0, vy: 0, crossings: 0, crashed: false };
  expect(
    readFileSync(join(cwd, "heard"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { type: "start", protocol: 1, game: "race", car: "a", track: ["#####", "#a >#", "#####"] },
    { type: "turn", view: { round: 1, you, cars: [you] } },
    { type: "turn", view: { round: 2, you: { x: 2, vx: 1 } } },
    { type: "end", result: { kind: "finish", winner: "a", turns: 2 } },
  ]);
});

test("a strategy sees the race as it is, after an undo and after its own tries, and thinks once a turn", async () => {
  const { file } = write(
    "mine.mjs",
    `let calls = 0;
    export default (race) => {
      const seen = [++calls, ...race.turns.map(({ move }) => move)].join();
      race.undo();
      race.play("NONE");
      return { 1: "RIGHT", "2,RIGHT": "LEFT", "3,RIGHT,LEFT": "UP", "4,RIGHT,RIGHT": "DOWN" }[seen];
    };`,
  );
  const bot = await Bot.open("race", file, { timeLimit: 0 });
  onTestFinished(() => bot.close());
  const race = new Race(parseTrack("#a       >#"));
  const driver = new RaceBot(bot, race, "a");
  void driver.decide();
  for (const _ of [1, 2]) race.play(await driver.decide());
  expect(await driver.decide()).toBe("UP");
  race.undo();
  race.play("RIGHT");
  expect(await driver.decide()).toBe("DOWN");
});
