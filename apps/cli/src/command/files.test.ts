import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readWhole } from "./files.js";
import { scratchFolder } from "./testing.js";

test("a missing file, a folder and a file past the limit are refused by name", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "big.txt"), Buffer.alloc(2 ** 20 + 1));
  expect(() => readWhole(join(folder, "gone.txt"), 1)).toThrow(/gone\.txt: there is no such file/);
  expect(() => readWhole(folder, 1)).toThrow(/is a folder/);
  expect(() => readWhole(join(folder, "big.txt"), 1)).toThrow(/big\.txt is over the limit of 1 MiB/);
});
