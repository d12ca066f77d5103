import { expect, test } from "vitest";
import { readSettings, wholeNumber } from "./options.js";

const TABLE = {
  speed: { default: 1.5, description: "" },
  walls: { default: true, description: "" },
  shift: { default: "unit", description: "" },
};

test("each setting is read as the type of its default", () => {
  expect(readSettings(TABLE, ["speed=2", "walls=false", "shift=a=b"])).toEqual({
    speed: 2,
    walls: false,
    shift: "a=b",
  });
});

test.each([
  ["speed", /NAME=VALUE/],
  ["speed=", /takes a number/],
  ["speed=Infinity", /takes a number/],
  ["walls=1", /true or false/],
  ["constructor=1", /no setting "constructor"/],
])("--set %s is refused with its cause", (pair, cause) => {
  expect(() => readSettings(TABLE, [pair])).toThrow(cause);
});

test.each(["", "many", "1.5", "-1", "1e1", "11"])("%j is no whole number from 0 to 10", (text) => {
  expect(() => wholeNumber(0, 10)(text)).toThrow("from 0 to 10");
});
