import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";

test("a hung run reads the same in every encoding, and says who waits", { timeout: 60_000 }, () => {
  const cwd = scratchFolder();
  const path = join(cwd, "a.log");
  arcade(["rope", "--seed", "1", "--log", "a.log"], { cwd });
  const text = `Relatório\u00a0\r\n${readFileSync(path, "utf8").split("\n").slice(0, 15).join("\r\n")}`;
  const wide = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const [first, ...others] = [text, Buffer.from(text, "latin1"), wide(), wide().swap16()].map((bytes) => {
    writeFileSync(path, bytes);
    const { status, stdout } = arcade(["rope", "check", "a.log"], { cwd });
    return { status, stdout };
  });
  expect(first.status).toBe(1);
  expect(first.stdout).toMatch(/referee +TRD +waits for both teams.*a\.log is incomplete/s);
  expect(others).toEqual([first, first, first]);
});

test("the report names changed rules, quotes lines and counts what it does not list", () => {
  const cwd = scratchFolder();
  const path = join(cwd, "a.log");
  arcade(["rope", "--seed", "1", "--set", "trials=1", "--log", "a.log"], { cwd });
  writeFileSync(path, "TRD WFRC STB\n".repeat(150) + readFileSync(path, "utf8"));
  const { stdout } = arcade(["rope", "check", "a.log"], { cwd });
  expect(stdout).toMatch(/\n {4}TRD WFRC STB\n.*150 unreadable.*trials=1 \(standard: 6\).*150 warnings/s);
});

test("a file that is no log is refused by name", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "notes.txt"), "tea\n");
  expect(arcade(["rope", "check", "notes.txt"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("notes.txt: no line is a row"),
  });
});

test("a folder is marked in one go, by a variant that overrules what a log states", () => {
  const cwd = scratchFolder();
  arcade(["rope", "--seed", "1", "--set", "games=1", "--log", "=ours.log"], { cwd });
  const text = readFileSync(join(cwd, "=ours.log"), "utf8");
  writeFileSync(join(cwd, "theirs.log"), text.replace(/.*arcade-rope-log.*/g, ""));
  writeFileSync(join(cwd, "trace.log"), "Exception in thread main\n");
  const verdicts = (...flags) =>
    JSON.parse(arcade(["rope", "check", ".", "--json", ...flags], { cwd }).stdout).files.map(({ verdict }) => verdict);
  expect(verdicts("--set", "games=1")).toEqual(["clean", "clean", "unreadable"]);
  expect(verdicts("--set", "games=1", "--set", "fatigue=2", "--strict")).toEqual(["breach", "breach", "unreadable"]);
  mkdirSync(join(cwd, "group 4"));
  const { stdout, stderr, status } = arcade(["rope", "check", ".", "--csv", "marks.csv"], { cwd });
  expect(stderr).toContain("are not read: group 4");
  expect(stdout).toMatch(/theirs.log +breach +1 +0 +match-result, line \d+.*\nmatch-result +1 +1\n.*states: games=1/s);
  expect(status).toBe(1);
  expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toMatch(
    /\n'=ours.log,clean,.*\ntheirs.log,breach,.*\ntrace.log,unreadable,/,
  );
});
