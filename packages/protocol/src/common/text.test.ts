import { expect, test, vi } from "vitest";
import { cleanName, cleanText } from "./text.js";

const FAMILY = "👨‍👩‍👧‍👦";

test.each(["José", "Big Al", "李雷", "می‌خواهم", FAMILY, "<b>{red-fg}"])("%s stays as typed", (name) => {
  expect(cleanName(name)).toBe(name);
});

test("controls and direction overrides go, and breaks become one space", () => {
  expect(cleanText(" a\u001b[2J\u009b\u202e\u2066\ud800b\r\n\u2028c ")).toBe("a[2Jb c");
});

test("length is counted as a person counts it", () => {
  expect(cleanName(FAMILY.repeat(30))).toBe(FAMILY.repeat(24));
  expect(cleanText("x".repeat(1e6))).toHaveLength(200);
});

test("a tower of accents is cut down, and what follows it stays", () => {
  expect(cleanName(`a${"\u0301".repeat(100)}b`)).toBe(`a${"\u0301".repeat(7)}b`);
});

test.each(["", "  ", "\u200d\u3164", "\u0007"])("the invisible name %j becomes Player", (name) => {
  expect(cleanName(name)).toBe("Player");
});

test("without Intl.Segmenter, text is still cut between characters", async () => {
  vi.stubGlobal("Intl", {});
  vi.resetModules();
  const text = await import("./text.js").finally(() => vi.unstubAllGlobals());
  expect(text.cleanText("e\u0301😀李雷", 3)).toBe("e\u0301😀李");
});
