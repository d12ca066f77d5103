import { Cell, cellAt, generateTrack, listBundledTracks, parseTrack } from "@arcade/racetrack";
import { expect, test } from "vitest";
import { Outline } from "./outline.js";

/** The outline as straight edges, with each curve in four. */
function listEdges(track, view) {
  const edges = [];
  let [first, at] = [];
  const lineTo = (x, y) => {
    edges.push([...at, x, y]);
    at = [x, y];
  };
  const path = {
    moveTo: (...point) => ([first, at] = [point, point]),
    lineTo,
    closePath: () => lineTo(...first),
    quadraticCurveTo(cx, cy, x, y) {
      const [x0, y0] = at;
      const mix = (t, a, b, c) => (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c;
      for (const t of [0.25, 0.5, 0.75, 1]) lineTo(mix(t, x0, cx, x), mix(t, y0, cy, y));
    },
  };
  new Outline(track).trace(path, view, 20);
  return edges;
}

function listMisdrawn(track, view) {
  const edges = listEdges(track, view);
  const wrong = [];
  for (let y = view.top; y <= view.bottom; y++) {
    const cuts = edges.flatMap(([x0, y0, x1, y1]) =>
      y0 > y === y1 > y ? [] : x0 + ((x1 - x0) * (y - y0)) / (y1 - y0),
    );
    for (let x = view.left; x <= view.right; x++) {
      const inside = cuts.filter((cut) => cut < x).length % 2 === 1;
      if (inside === (cellAt(track, x, y) === Cell.Wall)) wrong.push([x, y]);
    }
  }
  return wrong;
}

test("however smooth the walls, every road cell lies inside them and every wall cell outside", () => {
  const specks = parseTrack("a # # \n # #  \n#   # \n  #  >\n");
  for (const track of [specks, ...listBundledTracks().map(({ load }) => load().track)]) {
    expect(listMisdrawn(track, { left: -1, top: -1, right: track.width, bottom: track.height })).toEqual([]);
  }
});

test("a near view of a large track is as true, from a small share of the edges", () => {
  const track = generateTrack({ seed: 1, width: 1000, height: 500 });
  const view = { left: 400, top: 200, right: 460, bottom: 240 };
  expect(listMisdrawn(track, view)).toEqual([]);
  const all = listEdges(track, { left: 0, top: 0, right: 1000, bottom: 500 });
  expect(listEdges(track, view).length).toBeLessThan(all.length / 20);
});
