import { expect, test } from "vitest";
import { findPlace } from "./labels.js";

const car = (x, y) => ({ x, y, width: 1, height: 1 });

test("a name goes above its car, below it when another is there, and nowhere in a crowd", () => {
  const own = car(5, 5);
  expect(findPlace(own, 2, 1, [own])).toMatchObject({ x: 4, y: 4 });
  expect(findPlace(own, 2, 1, [own, car(5, 4)])).toMatchObject({ x: 4, y: 6 });
  expect(findPlace(own, 2, 1, [own, car(5, 4), car(5, 6), car(4, 5)])).toMatchObject({ x: 6.5, y: 5 });
  expect(findPlace(own, 2, 1, [own, car(5, 4), car(5, 6), car(4, 5), car(6, 5)])).toBeUndefined();
});
