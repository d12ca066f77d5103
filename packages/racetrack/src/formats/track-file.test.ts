import { expect, test } from "vitest";
import { Cell, cellAt, formatTrack } from "../rules/track.js";
import { drawTrack } from "../testing.js";
import { parseTrack } from "./track-file.js";

const CLEAN = "######\n#§  >#\n#b  >#\n######\n";

function errorOf(source) {
  try {
    parseTrack(source);
  } catch (error) {
    return error;
  }
  throw new Error("the track was accepted");
}

test("rule 1: walls, road and arrows are cells, and any other character is a car on the road", () => {
  const track = drawTrack(`
    # ><^v
    ##🚗###`);
  expect([...track.cells.subarray(0, 6)]).toEqual([
    Cell.Wall,
    Cell.Road,
    Cell.FinishRight,
    Cell.FinishLeft,
    Cell.FinishUp,
    Cell.FinishDown,
  ]);
  expect(track.cars).toEqual([{ id: "🚗", x: 2, y: 1 }]);
  expect(cellAt(track, 2, 1)).toBe(Cell.Road);
});

test("rule 2: a track has one to nine cars, each with its own character", () => {
  expect(parseTrack("abcdefghX>").cars).toHaveLength(9);
  expect(errorOf("#  >#").code).toBe("no-cars");
  expect(errorOf("abcdefghij>")).toMatchObject({ code: "too-many-cars", column: 10 });
  expect(errorOf("a >\n a>")).toMatchObject({ code: "duplicate-car", line: 2, column: 2 });
});

test("rule 3: all rows have one length, and spaces are never trimmed", () => {
  expect(parseTrack("    \n a> \n    \n")).toMatchObject({ width: 4, height: 3, cars: [{ x: 1, y: 1 }] });
  expect(errorOf("\n#####\n#a >#\n####\n")).toMatchObject({
    code: "ragged",
    line: 4,
    message: 'line 4 has 4 characters, line 2 has 5: pad it with "#" or spaces',
  });
});

test.each([
  ["a title", `My track\n\n${CLEAN}`],
  ["a title as wide as the grid", `Sprint\n\n${CLEAN}`],
  ["blank lines and notes", `\n\n${CLEAN}\nfirst try\n`],
  ["stray spaces", CLEAN.replaceAll("#\n", "#  \n")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00A0")],
])("a track with %s reads the same as a clean one", (_, source) => {
  expect(formatTrack(parseTrack(source))).toBe(CLEAN);
});

test.each([
  ["empty", " \n\n"],
  ["tab", "#####\n#a\t>#\n#####"],
  ["binary", new Uint8Array([35, 0, 1, 2])],
  ["too-large", `a${" ".repeat(4096)}`],
  ["title-touches-grid", `My track\n${CLEAN}`],
  ["other-format", "goal cells: *\n#a * >#"],
])("a track is refused as %s", (code, source) => {
  expect(errorOf(source).code).toBe(code);
});

test("the error lists every problem of a track", () => {
  const { problems } = errorOf("#####\n#a>#\n#a  >#\n#####");
  expect(problems.map(({ code, line }) => `${code} ${line}`)).toEqual(["ragged 2", "ragged 3", "duplicate-car 3"]);
});

test("the error says that an emoji counts as one character when its row only looks long enough", () => {
  expect(() => parseTrack("######\n#🚗 >#\n######")).toThrow("line 1 has 6 (an emoji counts as one): pad it");
});

test("two cars of one name on the same line are told apart by their columns", () => {
  expect(() => parseTrack("#a a >#")).toThrow('car "a" on line 1, column 4, is already in column 2');
});
