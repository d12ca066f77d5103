import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram } from "../../../../tools/config/find-program.js";
import { ARCADE, arcade, scratchFolder } from "../command/testing.js";

const python = findProgram(["python3"], "The tests of Python bots");
// Java runs a source file only where its compiler is installed.
const java = findProgram(["javac"], "The tests of Java bots");

describe.each([
  ["js", true],
  ["python", python],
  ["java", java],
])("the starter in %s", (language, found) => {
  test.skipIf(!found).each([
    ["race", /finished oval in 3\d moves/],
    ["rope", /ended 1-0/],
    ["agar", /number [1-7] of 10/],
  ])("plays %s decently", (game, outcome) => {
    const cwd = scratchFolder();
    const { file } = JSON.parse(arcade(["bot", "new", game, "--language", language, "--json"], { cwd }).stdout);
    const run = arcade(["bot", "check", game, file, "--time-limit", "0"], { cwd });
    expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(outcome) });
  });
});

test("a starter replaces no file", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "race-bot.mjs"), "mine");
  expect(arcade(["bot", "new", "race"], { cwd }).stdout).toContain("Wrote race-bot-2.mjs");
  expect(readFileSync(join(cwd, "race-bot.mjs"), "utf8")).toBe("mine");
});

function check(file, source, timeLimit = "0", env = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, file), source);
  return spawnSync(process.execPath, [ARCADE, "bot", "check", "rope", file, "--time-limit", timeLimit], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, PYTHONUNBUFFERED: "", ...env },
  });
}

const no = (words) => ({ status: 1, stdout: expect.stringMatching(words) });
const onTurns = (body) => `import sys, time\nfor n, line in enumerate(sys.stdin):\n    if '"turn"' in line: ${body}\n`;

test.skipIf(!python).each([
  ["does not flush", onTurns('print("1 2 3")'), "0.6", /wrote '1 2 3' only when its input ended: flush/],
  ["ends no line", onTurns('print("1 2 3", end="", flush=True)'), "0.6", /no line break/],
  ["is slow", onTurns('time.sleep(99 * (n > 1)); print("1 2 3", flush=True)'), "0.6", /trial 2 .* 0.6 s.*too slow/s],
  ["chats", onTurns('print("thinking", flush=True)'), "0", /answered 'thinking', not three.*standard error/s],
  ["prints a dict", onTurns("print({'pick': 1}, flush=True)"), "0", /not JSON.*json.dumps/],
  ["answers everything", 'import sys\nfor _ in sys.stdin: print("1 2 3", flush=True)', "0", /more lines than it had/],
  ["does not compile", "def (", "0", /does not compile/],
  ["crashes", onTurns("1 / 0"), "0", /exited with code 1.*last words/s],
])("a program that %s is told so", (_, source, timeLimit, words) => {
  expect(check("mine.py", source, timeLimit)).toMatchObject(no(words));
});

test.skipIf(!java)("Java's compiler is heard", () => {
  const run = check("Mine.java", "class Mine { int x = ; }");
  expect(run).toMatchObject({ ...no(/does not compile/), stderr: expect.stringContaining("Mine.java:1") });
});

test("a missing interpreter is named", () => {
  expect(check("mine.py", "", "0", { PATH: scratchFolder() })).toMatchObject(no(/python3 was not found/));
});

test("a module's ending may be in capitals", () => {
  expect(check("MINE.MJS", "export default () => [1, 2, 3];").status).toBe(0);
});
