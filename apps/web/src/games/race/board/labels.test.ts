import { expect, test } from "vitest";
import { findPlace } from "./labels.js";

const car = (x, y) => ({ x, y, width: 1, height: 1 });
const SIGHT = { x: 5, y: 5, width: 10, height: 10 };

test("a name goes above its car, below it when another is there, and nowhere in a crowd", () => {
  const own = car(5, 5);
  expect(findPlace(own, 2, 1, [own], SIGHT)).toMatchObject({ x: 4, y: 4 });
  expect(findPlace(own, 2, 1, [own, car(5, 4)], SIGHT)).toMatchObject({ x: 4, y: 6 });
  expect(findPlace(own, 2, 1, [own, car(5, 4), car(5, 6), car(4, 5)], SIGHT)).toMatchObject({ x: 6.5, y: 5 });
  expect(findPlace(own, 2, 1, [own, car(5, 4), car(5, 6), car(4, 5), car(6, 5)], SIGHT)).toBeUndefined();
});

test("at the edge of the view a name goes where all of it shows", () => {
  expect(findPlace(car(1, 5), 3, 1, [], SIGHT)).toMatchObject({ x: 2.5, y: 4 });
  expect(findPlace(car(5, 0.5), 2, 1, [], SIGHT)).toMatchObject({ x: 4, y: 1.5 });
});
