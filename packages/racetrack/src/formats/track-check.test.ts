import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../solver/solve.js";
import { checkTrack } from "./track-check.js";

const codesOf = (source) => checkTrack(source).problems.map(({ code }) => code);
const circuit = (upper, lower) =>
  ["############", "#          #", "#  ######  #", `#${upper}#`, `#${lower}#`, "############"].join("\n");

test.each([
  ["a sound circuit", circuit("    >a    ", "    >b    "), []],
  ["a thick line", circuit("   >>a    ", "   >>     "), []],
  ["a sprint", "a  > ", []],
  ["no line", circuit("     a    ", "          "), ["no-finish"]],
  ["a car behind the line", circuit("    >a    ", "   b>     "), []],
  ["a gap", circuit("    >a    ", "          "), ["line-gap", "no-lap"]],
  ["a diagonal line", circuit("    > a   ", "     >    "), ["diagonal-line", "no-lap"]],
  ["mixed arrows", circuit("    >a    ", "    <     "), ["mixed-arrows", "no-lap"]],
  ["a line that faces the car", "a < ", ["unreachable-finish"]],
  ["one car walled in", "a#b >", ["unreachable-finish"]],
  ["a car named X", "X >", ["car-named-x"]],
])("the warnings for %s", (_, text, codes) => {
  expect(codesOf(text)).toEqual(codes);
  expect(checkTrack(text).track).not.toBeNull();
});

test("errors and warnings come in one go, each with its line in the file", () => {
  const { track, problems } = checkTrack("My track\n######\n#X\t#\n#X  #\n#    #\n######");
  expect(track).toBeNull();
  expect(problems.map(({ severity, code, line }) => `${severity} ${code} ${line}`)).toEqual([
    "error title-touches-grid 1",
    "error tab 3",
    "error ragged 4",
    "error duplicate-car 4",
    "warning no-finish 2",
    "warning car-named-x 3",
  ]);
});

test("a first row of the wrong length is blamed, not all the others", () => {
  expect(checkTrack("####\n#a >#\n#####").problems).toMatchObject([{ code: "ragged", line: 1 }]);
});

test("the finish is called unreachable exactly when the solver finds no route", () => {
  const cells = fc.array(fc.constantFrom(..."    ####><^v"), { minLength: 20, maxLength: 20 });
  const property = fc.property(cells, fc.nat(19), (drawn, at) => {
    const text = drawn.with(at, "a").join("").replace(/.{5}/g, "#$&#\n");
    const hasNoRoute = codesOf(text).some((code) => code === "unreachable-finish" || code === "no-finish");
    expect(hasNoRoute).toBe(solve(checkTrack(text).track).route === null);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test.each([
  ["letters", "WWWWWW\nWSRRFW\nWWWWWW"],
  ["digits", "9,9,9,9\n9,1,0,2\n9,9,9,9"],
  ["digits and tabs", "1\t1\t1\n0\t2\t0"],
  ["dots for road", "########\n#a....>#\n########"],
  ["blocks for walls", "███████\n█a   >█\n███████"],
  ["a header", "type octile\nheight 2\nwidth 5\nmap\n@@..T\n@...T"],
  ["crates and goals", "############\n#  $ $ $ $ #\n# @  ..... #\n############"],
])("a map with %s is one error: it is another game's", (_, text) => expect(codesOf(text)).toEqual(["other-format"]));

test("a car whose letter is repeated is not taken for another game's terrain", () => {
  expect(new Set(codesOf("aaaa      >"))).toEqual(new Set(["duplicate-car"]));
});

test("a check walks only a strip of an open field, and tells how far it is", () => {
  const rows = Array.from({ length: 200 }, () => " ".repeat(200));
  const text = rows
    .with(0, "a#b".padEnd(200))
    .with(1, "##".padEnd(200))
    .with(150, ">".padStart(150).padEnd(200))
    .join("\n");
  let walked = 0;
  const { problems } = checkTrack(text, { onProgress: ({ cells }) => (walked = cells) });
  expect(problems.map(({ code }) => code)).toEqual(["line-gap", "unreachable-finish"]);
  const read = 2 * 200 * 200;
  expect(walked).toBeGreaterThan(read);
  expect(walked).toBeLessThan(read + 200 * 40);
});
