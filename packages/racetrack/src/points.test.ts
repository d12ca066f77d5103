import { expect, test } from "vitest";
import { parsePoints } from "./points.js";
import { trackOf } from "./testing.js";

const track = trackOf(`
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
