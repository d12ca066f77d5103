import { expect, test } from "vitest";
import { arcade } from "./command/testing.js";

test("without a terminal, the bare command prints a help that names the games", () => {
  const { status, stdout } = arcade([]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/agar[\s\S]*rope[\s\S]*race/);
});

test("a mistyped command gets one message and exit code 2", () => {
  const { status, stdout, stderr } = arcade(["rase"]);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^arcade: unknown command 'rase'\n\(Did you mean race\?\)/);
});

test("what the user typed comes back as text, not as an escape sequence", () => {
  expect(arcade(["\x1b[2Jboo"]).stderr).toContain("'[2Jboo'");
});

test.each([
  ["agar simulat", "unknown command 'simulat': agar has play, simulate"],
  ["agar simulate --seed 1 fast", "unexpected argument 'fast'"],
  ["race solve oval kidney", "unexpected argument 'kidney'"],
])("the stray word in `%s` is named", (line, cause) => {
  expect(arcade(line.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("JSON escapes what a terminal would obey, and still holds it", () => {
  const log = "a\u009b2J\u202egol.log";
  const { stdout } = arcade(["rope", "--log", log, "--json"]);
  expect(stdout).toContain("a\\u009b2J\\u202egol.log");
  expect(JSON.parse(stdout).log).toBe(log);
});
