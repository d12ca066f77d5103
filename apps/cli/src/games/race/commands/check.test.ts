import { expect, test } from "vitest";
import { arcade } from "../../../command/testing.js";
import { folderWith } from "../testing.js";

const check = (text, ...flags) =>
  arcade(["race", "check", "mine", ...flags], { cwd: folderWith({ "tracks/mine.TXT": text }) });

test("a track with only warnings is valid", () => {
  const { stdout, status } = check("#a  #", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    valid: true,
    width: 5,
    height: 1,
    cars: ["a"],
    problems: [{ severity: "warning", code: "no-finish", line: 1, column: 1 }],
  });
  expect(status).toBe(0);
});

test("every error is printed with its file and line, and the answer is no", () => {
  const { stdout, status } = check("#####\n#a>#\n#a >#\n#####");
  expect(stdout).toMatch(/mine\.TXT: error: line 2 .*\[ragged\]\n.*mine\.TXT: error: .*line 3.*\[duplicate-car\]/);
  expect(status).toBe(1);
});

test("each track of a folder is reported, and one that is missing too", () => {
  const cwd = folderWith({ "class/1.txt": "#a >#", "class/2.txt": "#a>#\n#" });
  const { stdout, status } = arcade(["race", "check", "class", "oval", "gone.txt", "--json"], { cwd });
  expect(JSON.parse(stdout).files).toMatchObject([
    { file: "class/1.txt", valid: true },
    { file: "class/2.txt", valid: false },
    { file: "oval", valid: true },
    { file: "gone.txt", valid: false, error: expect.stringContaining("no file or track") },
  ]);
  expect(status).toBe(1);
});
