import { Match } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { ViewDecoder } from "../decoding/decoder.js";
import { STORY } from "../format/format.js";
import { run } from "../testing.js";
import { ViewEncoder } from "./encoder.js";

/** The wire rounds places and sizes. */
const round = (story) =>
  JSON.parse(
    JSON.stringify(story, (key, value) => {
      if (key === "peak") return Math.round(value * 16);
      return typeof value === "number" ? Math.round(value) : value;
    }),
  );

test.each([false, true])(
  "a client that comes late or follows others has the engine's story (ffa: %s)",
  (freeForAll) => {
    const match = new Match({ seed: 2, seconds: 30, boardSize: 250, startSize: 450, spikes: 12, freeForAll });
    const encoder = Object.assign(new ViewEncoder(), { withStory: true });
    const decoder = new ViewDecoder(match.settings);
    const told = new Set();
    run(match, 300);
    while (!match.result) {
      run(match, 32);
      const follow = match.standings().at(match.tick % 400 < 200 ? 0 : -1).id;
      const { story } = match.watch(follow, { story: true });
      expect(round(decoder.decode(encoder.encode(match, follow)).story)).toEqual(round(story));
      for (const [part, value] of Object.entries(story)) if (value && value.length !== 0) told.add(part);
    }
    expect(["kills", "lead", "history", "merges", "death", "figures"].filter((part) => !told.has(part))).toEqual([]);
  },
);

test("a client that has not asked gets no story", () => {
  expect(new ViewEncoder().encode(new Match(), "leader")[1]).toBeLessThan(STORY);
});
