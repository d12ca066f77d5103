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
