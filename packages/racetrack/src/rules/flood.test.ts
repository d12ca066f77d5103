import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTrack } from "../formats/track-file.js";
import { squeeze } from "./flood.js";
import { measureLap } from "./lap.js";
import { winningWalks } from "./walks.js";

test("a squeezed track lets the same cars win, and is a circuit just if the whole one is", () => {
  const row = fc.string({ unit: fc.constantFrom(..."       ####><^v"), minLength: 6, maxLength: 6 });
  const bands = fc.array(fc.tuple(row, fc.integer({ min: 1, max: 5 })), { minLength: 2, maxLength: 5 });
  const property = fc.property(bands, fc.nat(), (drawn, at) => {
    const cells = [...drawn.map(([text, count]) => text.repeat(count)).join("")];
    const track = parseTrack(
      cells
        .with(at % cells.length, "a")
        .join("")
        .replace(/.{6}/g, "#$&#\n"),
    );
    const { length, starts } = measureLap(track);
    const { grid, cars } = squeeze(track, starts);
    expect(winningWalks(grid, cars).map(Number.isFinite)).toEqual(winningWalks(track, starts).map(Number.isFinite));
    // A car on every row leaves nothing to squeeze.
    const crowded = { ...track, cars: Array.from({ length: track.height }, (_, y) => ({ id: "a", x: 0, y })) };
    expect(measureLap(crowded).length).toBe(length);
  });
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
