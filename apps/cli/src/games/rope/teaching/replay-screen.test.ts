import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatLog, playMatch } from "@arcade/rope-sim";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../command/testing.js";
import { TestScreen } from "../../../terminal/testing.js";
import { ReplayScreen } from "./replay-screen.js";
import { readStory } from "./story.js";

const { events } = await playMatch({ seed: 1 });
const lines = formatLog(events).split("\n");

function read(rows) {
  const path = join(scratchFolder(), "a.log");
  writeFileSync(path, rows.join("\n"));
  return readStory(path, {});
}

test("a replay stops by itself at a finding, and the keys go on, back and to a line", async () => {
  const at = lines.findIndex((line) => line.startsWith("WTC"));
  const story = read(lines.with(at, lines[at].replace("STB", "SIP")));
  const screen = new TestScreen();
  const left = screen.terminal.show(({ finish }) => new ReplayScreen(story, finish));
  await screen.press("+", "+", "+", "+", "+");
  const stop = RegExp(`Line ${at + 1} of \\d+ · stop 1 of 2.*BREACH: 4 of team 1 are off the bench`, "s");
  expect(await screen.advance(1000)).toMatch(stop);
  await screen.press("space");
  expect(await screen.advance(100)).toMatch(/stop 2 of 2.*WARNING: .* goes from SIP to STB/s);
  expect(await screen.press("n")).toContain("The end. a.log breaks the rules");
  expect(await screen.press("p", "left")).toMatch(stop);
  expect(await screen.press("1", "0", "enter")).toContain("Line 10 of");
  expect(await screen.press("b")).toMatch(stop);
  await screen.press("q");
  await left;
});

test("a log in other words, with team 1's side positive, gives the same pictures", () => {
  const plain = lines.filter((line) => !line.includes("arcade-rope-log"));
  const dialect = plain.map((line) =>
    line.replaceAll("STB", "SAB").replace(/(?<= \. .*) (-?\d+)$/, (_, mark) => ` ${-mark}`),
  );
  const pictures = (rows) => read(rows).steps.map(({ snapshot }) => snapshot);
  expect(read(dialect).steps.at(-1).mirrored).toBe(true);
  expect(pictures(dialect)).toEqual(pictures(plain));
});
