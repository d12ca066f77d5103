import { expect, test } from "vitest";
import { drawTrack } from "../testing.js";
import { parsePoints } from "./points.js";

const track = drawTrack(`
  ######
  #a  >#
  ######`);

test.each(["(X:2, Y:1)", "x:2 y:1", "2;1", "2,1", " 2  1 ", "2\n2,1\n\n2,1"])("%j is the point (2, 1)", (text) => {
  expect(parsePoints(text, track)).toEqual([{ x: 2, y: 1 }]);
});

test.each([
  ["bad-point", "2,1\nthere", 2],
  ["wrong-count", "3\n2,1", 1],
  ["point-on-wall", "2,1\n0,0", 2],
  ["point-off-grid", "6,1", 1],
  ["no-points", "\n", 1],
])("points are refused as %s", (code, text, line) => {
  expect(() => parsePoints(text, track)).toThrow(expect.objectContaining({ code, line }));
});

test("a file is refused where it passes 100,000 points", () => {
  const refusal = expect.objectContaining({ code: "too-large", line: 100_001 });
  expect(() => parsePoints("2,1\n3,1\n".repeat(50_001), track)).toThrow(refusal);
});

test.each([
  "# my line\n2,1\n# then\n3,1 # brake",
  "Sprint\n======\n\nx,y\n2,1\n3,1",
  "Lap 2, exported 2025-03-01\n2\n2 1\n3 1",
  "x,y\n2\n2,1\n3,1",
  "y,x\n1,2\n1,3",
  "# y x\n1 2\n1 3",
  "row;col\n1;2\n1;3",
  "Points in (y, x) order\n(1, 2)\n(1, 3)",
  "(Y:1, X:2)\ny=1 x=3",
  "x,y,note\n2,1,brake\n3,1,",
  'note,Y (cells),X (cells)\n"slow, then fast",1,2\n,1,3',
  "\tpos_x\tpos_y\n0\t2.0\t1.0\n1\t3.0\t1.0",
  "#,x,y\n1,2,1\n2,3,1",
  "id x y\n7 2 1\n8 3 1",
  "# y grows downwards, x to the right\n2,1\n3,1",
])("%j is the points (2, 1) and (3, 1)", (text) => {
  expect(parsePoints(text, track)).toEqual([
    { x: 2, y: 1 },
    { x: 3, y: 1 },
  ]);
});

test.each([
  ["2,l\n3,1", 1],
  ["(X:2, Y:1)$\n(X:3, Y:1)", 1],
  ["start 2,1\n3,1", 1],
  ["Sprint\n2.5 1\n3 1", 2],
  ["name,x,y\nstart,two,one\nend,3,1", 2],
  ["id,x,y\n1,2,1\n3,1", 3],
  ["only words", 1],
])("in %j line %i is refused, and not dropped as a title", (text, line) => {
  expect(() => parsePoints(text, track)).toThrow(expect.objectContaining({ code: "bad-point", line }));
});
