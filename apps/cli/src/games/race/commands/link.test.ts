import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";
import { folderWith, SPRINT } from "../testing.js";

const race = (args, files = {}, input = "") => arcade(["race", ...args], { cwd: folderWith(files), input });

test("a link opens in play, solve and check, away from its files, and brings its run", () => {
  const files = { "s.txt": SPRINT, "run.txt": "6\n6\n5\n5" };
  const link = race(["link", "s.txt", "--run", "run.txt", "--car", "b"], files).stdout.trim();
  expect(link).toMatch(/^http:\/\/localhost:8080\/#\/race\/t\/v1-[\w-]+$/);
  expect(JSON.parse(race(["solve", `<${link}>.`, "--json"]).stdout).moves).toBe(3);
  expect(race(["check", link]).stdout).toBe("shared is valid: 10 x 4, 2 cars, 0 warnings.\n");
  const { stdout } = race([link, "--plain"], {}, "6\n8\n");
  expect(stdout).toMatch(/5 {2}finder .*\n {2}6 {2}easy +about 4 moves[\s\S]*by car b, has 4 moves[\s\S]*Car b wins/);
  expect(race([link.slice(0, -3)])).toMatchObject({ status: 2, stderr: expect.stringContaining("damaged or cut") });
});
