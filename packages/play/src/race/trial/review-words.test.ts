import { expect, test } from "vitest";
import { describeLoss } from "./review-words.js";

test("a move called left reads well, whatever it cost", () => {
  const loss = { move: 5, played: "LEFT", better: "RIGHT" };
  expect(describeLoss({ ...loss, cost: 2 })).toBe("Move 5: left cost 2 moves; right was better.");
  expect(describeLoss({ ...loss, cost: null })).toBe("Move 5: after left there was no way home; right was better.");
});
