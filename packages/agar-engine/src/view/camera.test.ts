import { expect, test } from "vitest";
import { radiusOf } from "../math/geometry.js";
import { DEFAULT_SETTINGS } from "../settings/settings.js";
import { cameraOf, measureSpan, pointerOffset, scaleOf, toScreen } from "./camera.js";

const shareAt = (size) => (2 * radiusOf(size)) / measureSpan(size);
const sizeOf = (radius) => Math.PI * radius * radius;
const cell = { x: 100, y: 200, size: 50 };

test("rule 9: the camera's centre is the middle of the box around all cells, radii included", () => {
  const camera = cameraOf([
    { x: 100, y: 100, size: sizeOf(20) },
    { x: 200, y: 50, size: sizeOf(4) },
  ]);
  expect(camera.x).toBeCloseTo((80 + 204) / 2);
  expect(camera.y).toBeCloseTo((46 + 120) / 2);
});

test("rule 10: a player takes 10% of the shorter side up to size 50, 50% from 10,000, and grows linearly in radius between", () => {
  for (const size of [10, 50, 50.001]) expect(shareAt(size)).toBeCloseTo(0.1, 5);
  for (const size of [9999.99, 10_000, 90_000]) expect(shareAt(size)).toBeCloseTo(0.5, 5);
  expect(shareAt(sizeOf((radiusOf(50) + radiusOf(10_000)) / 2))).toBeCloseTo(0.3, 9);
});

test("rule 10: zoom treats the player as one cell of the total size", () => {
  expect(cameraOf([cell, { x: 400, y: 400, size: 950 }]).height).toBe(measureSpan(1000));
});

test("a very wide or very tall screen sees no further than the cap", () => {
  const span = measureSpan(50);
  expect(cameraOf([cell], DEFAULT_SETTINGS, 1.5)).toMatchObject({ width: 1.5 * span, height: span });
  expect(cameraOf([cell], DEFAULT_SETTINGS, 40)).toMatchObject({ width: 2 * span, height: span });
  expect(cameraOf([cell], DEFAULT_SETTINGS, 0)).toMatchObject({ width: span, height: 2 * span });
  expect(4000 / scaleOf(cameraOf([cell]), { width: 4000, height: 100 })).toBeCloseTo(2 * span);
});

test("pointing at the pixel where a thing is drawn aims at that thing", () => {
  const [camera, screen] = [cameraOf([cell]), { width: 80, height: 48 }];
  const { dx, dy } = pointerOffset(camera, screen, toScreen(camera, screen, { x: 130, y: 190 }));
  expect(toScreen(camera, screen, cell)).toEqual({ x: 40, y: 24 });
  expect(dx).toBeCloseTo(30);
  expect(dy).toBeCloseTo(-10);
});
