import fc from "fast-check";
import { expect, test } from "vitest";
import { ticksIn } from "../settings/settings.js";
import { Scene } from "../testing.js";

test("rule 7: a player who holds one heading is whole again within 5 s of the wait's end", () => {
  const cases = fc.record({
    size: fc.constantFrom(100, 130, 200, 410, 1000, 3000, 10_000, 40_000),
    splits: fc.integer({ min: 1, max: 6 }),
    ticksBetween: fc.integer({ min: 1, max: 200 }),
    explodes: fc.boolean(),
    angle: fc.integer({ min: 0, max: 15 }).map((step) => (step * Math.PI) / 8),
    reach: fc.constantFrom(0.05, 0.5, 1, 1.42, 1000),
    boardSize: fc.constantFrom(500, 5000),
  });
  fc.assert(
    fc.property(cases, ({ size, splits, ticksBetween, explodes, angle, reach, boardSize }) => {
      const scene = new Scene({ boardSize });
      const ada = scene.player([boardSize / 2, boardSize / 2, size]);
      const far = reach * scene.view(ada).camera.height;
      scene.act(ada, { dx: far * Math.cos(angle), dy: far * Math.sin(angle) });
      if (explodes && size >= 410) scene.spike(boardSize / 2, boardSize / 2);
      for (let split = 0; split < splits; split++) {
        scene.run(ticksBetween);
        if (split === 0 || !explodes) scene.split(ada);
      }
      scene.run(ticksIn(scene.settings.mergeSeconds + 5, scene.settings));
      expect(scene.sizes(ada)).toEqual([expect.closeTo(size)]);
    }),
    { seed: 7, numRuns: 100 },
  );
});

test("rule 7: the drift keeps the centre of mass, and leaves alone a cell that still waits", () => {
  const scene = new Scene({ baseSpeed: 0, sizeSpeed: 0 });
  const ada = scene.player([100, 100, 300], [200, 100, 100], [300, 300, 50]);
  scene.state.restartWait(scene.state.players.get(ada).cells[2]);
  scene.step();
  // The small cell is 75 from the centre, so it covers 0.5 * (1 + 75 / 50).
  expect(scene.cells(ada).map(({ x }) => x)).toEqual([expect.closeTo(100 + 1.25 / 3), expect.closeTo(198.75), 300]);
});
