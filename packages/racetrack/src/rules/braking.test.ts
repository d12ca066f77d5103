import { expect, test } from "vitest";
import { drawTrack } from "../testing.js";
import { canBrake, wayToStop } from "./braking.js";
import { step } from "./landing.js";

const CORNER = drawTrack(`
  ############
  #a         #
  #          #
  ########   #
  ########   #
  ########   #
  ############`);
const heading = (x, vx, vy = 0) => ({ x, y: 1, vx, vy, crossings: 0 });

test("a car with room brakes in a straight line", () => {
  expect(wayToStop(CORNER, heading(4, 4), [])).toEqual(["LEFT", "LEFT", "LEFT", "LEFT"]);
});

test("a car that is too fast has no way to stop", () => {
  expect(wayToStop(CORNER, heading(5, 4), [])).toBeUndefined();
});

test("a way to stop steers round an obstacle, and is the same from each of its states", () => {
  const obstacles = [{ x: 7, y: 1 }];
  let car = heading(2, 4);
  expect(canBrake(CORNER, car, obstacles)).toBe(false);
  const way = wayToStop(CORNER, car, obstacles);
  for (const [index, move] of way.entries()) {
    expect(wayToStop(CORNER, car, obstacles)).toEqual(way.slice(index));
    car = step(CORNER, car, move, obstacles);
  }
  expect(car).toMatchObject({ vx: 0, vy: 0, outcome: "moved" });
});

test("the finish line is as good as a stop", () => {
  expect(wayToStop(drawTrack("#a  >#"), { x: 1, y: 0, vx: 9, vy: 0, crossings: 0 }, [])).toHaveLength(1);
});
