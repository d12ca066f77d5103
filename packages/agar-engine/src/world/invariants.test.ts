import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SETTINGS } from "../settings/settings.js";
import { brawl, gap, Scene } from "../testing.js";

const RUNS = { seed: 1, numRuns: 8 };
const matches = fc.record({ seed: fc.nat(), teams: fc.integer({ min: 2, max: 8 }), freeForAll: fc.boolean() });
const FULL = { pellets: 200, spikes: 8 };

function expectSound(scene) {
  const { boardSize, maxCells } = scene.settings;
  const onBoard = ({ x, y }) => x >= 0 && x <= boardSize && y >= 0 && y <= boardSize;
  const sound = (body) => Object.values(body).every(Number.isFinite) && body.size > 0 && onBoard(body);
  expect(scene.everything.filter((body) => !sound(body))).toEqual([]);
  expect(Math.max(...scene.standings().map(({ id }) => scene.cells(id).length))).toBeLessThanOrEqual(maxCells);
}

test("rule 20: every number is finite and every centre is on the board", () => {
  fc.assert(
    fc.property(matches, (match) => void brawl({ ...FULL, ...match }, 300, expectSound)),
    RUNS,
  );
});

test("rule 20 holds with any one setting at either of its limits", () => {
  const bound = [
    "zoomSmallSize",
    "zoomLargeSize",
    "spikeSize",
    "spikeSplitSize",
    "explosionPieceSize",
    "explosionStopSize",
  ];
  for (const [name, { min, max }] of Object.entries(SETTINGS)) {
    if (min === undefined || bound.includes(name)) continue;
    for (const value of ["pellets", "spikes"].includes(name) ? [min] : [min, max]) {
      expectSound(brawl({ ...FULL, seed: 1, [name]: value }, 40));
    }
  }
});

test("rule 20: where a direction is undefined, the engine picks one, the same each time", () => {
  const [first, second] = [0, 1].map(() => {
    const scene = new Scene();
    const ada = scene.player([100, 100, 1000]);
    scene.spike(300, 300);
    scene.spike(300, 300);
    scene.act(ada, { dx: 0, dy: 0, split: true, throw: true });
    scene.run(10);
    expectSound(scene);
    expect(gap(...scene.cells(ada))).toBeGreaterThan(0);
    expect(gap(...scene.spikes)).toBeCloseTo(0);
    return scene.hash();
  });
  expect(first).toBe(second);
});

test("rule 20: an aim that is not finite is refused and changes nothing, and any finite aim is safe", () => {
  const anyNumber = fc.oneof(fc.double(), fc.constantFrom(Number.NaN, Infinity, -Infinity, Number.MAX_VALUE));
  fc.assert(
    fc.property(anyNumber, anyNumber, (x, y) => {
      const scene = new Scene();
      const ada = scene.player([100, 100, 1000]);
      const hash = scene.hash();
      for (const aim of [
        () => scene.aim(ada, x, y),
        () => scene.act(ada, { dx: x, dy: y, split: true, throw: true }),
      ]) {
        if (Number.isFinite(x) && Number.isFinite(y)) {
          aim();
          scene.run(2);
          expectSound(scene);
        } else {
          expect(aim).toThrow("an aim must be two finite numbers");
          expect(scene.hash()).toBe(hash);
        }
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("rule 21: splitting, merging, throwing and exploding neither make nor lose size", () => {
  const seen = new Set();
  fc.assert(
    fc.property(matches, (match) => {
      let expected = 8 * 900;
      // Spikes of size 1 are put into the largest cell. Only they, when eaten, and respawns may change the total.
      brawl({ ...match, spikes: 0, spikeSplitSize: 1e9, spikeSize: 1 }, 300, (scene, events) => {
        for (const { type } of events) seen.add(type);
        expected += 900 * events.filter(({ type }) => type === "respawn").length;
        expected -= events.filter(({ type }) => type === "explode").length;
        expect(scene.everything.reduce((sum, { size }) => sum + size, 0)).toBeCloseTo(expected, 6);
        if (scene.tick % 40 !== 0) return;
        const { x, y } = scene.everything.reduce((a, b) => (a.size > b.size ? a : b));
        scene.spike(x, y, 1);
        expected += 1;
      });
    }),
    RUNS,
  );
  expect([...seen]).toEqual(expect.arrayContaining(["split", "merge", "throw", "explode", "eat"]));
});

test("rule 22: the same seed and inputs give the same state, whoever looks on, and another seed does not", () => {
  fc.assert(
    fc.property(matches, (match) => {
      const hash = brawl({ ...FULL, ...match }, 200).hash();
      const look = (scene) => [scene.view(null), scene.view(1), scene.hash()];
      expect(brawl({ ...FULL, ...match }, 200, look).hash()).toBe(hash);
      expect(brawl({ ...FULL, ...match, seed: match.seed + 1 }, 200).hash()).not.toBe(hash);
    }),
    RUNS,
  );
});

test("rule 22: the engine uses no clock, no unseeded chance and no maths that engines round differently", () => {
  const inexact = /Math\.(?!(sqrt|abs|min|max|floor|ceil|round|trunc|sign|imul|clz32|fround|PI|SQRT2|SQRT1_2)\b)\w+/;
  const forbidden = new RegExp(`${inexact.source}|\\bDate\\b|performance\\.|[\\w)] \\*\\* `);
  const comments = /\/\*[\s\S]*?\*\/|\/\/.*/g;
  const sources = readdirSync(`${import.meta.dirname}/..`, { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !/test(ing)?\b/.test(file),
  );
  expect(sources.length).toBeGreaterThan(20);
  for (const file of sources) {
    expect(
      readFileSync(`${import.meta.dirname}/../${file}`, "utf8")
        .replace(comments, "")
        .match(forbidden)?.[0],
      file,
    ).toBeUndefined();
  }
});

// A new hash means that recorded matches no longer play back alike. Change it only with a rule.
test.each([
  [0, "5856dde87533c928"],
  [0.5, "00404c9fa2cd7e89"],
])("a match in which everything happens ends on the golden hash, with a gatherSpeed of %d", (gatherSpeed, hash) => {
  const seen = new Set();
  const scene = brawl({ ...FULL, seed: 7, seconds: 32, spikeSplitSize: 450, gatherSpeed }, 2000, (_, events) => {
    for (const { type } of events) seen.add(type);
  });
  expect([...seen].sort().join(" ")).toBe("death eat end explode merge respawn spike-split split throw");
  expect(scene.hash()).toBe(hash);
});
