import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GrowingFile, readWhole, writeWhole } from "./files.js";
import { scratchFolder } from "./testing.js";

test("a missing file, a folder and a file past the limit are refused by name", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "big.txt"), Buffer.alloc(2 ** 20 + 1));
  expect(() => readWhole(join(folder, "gone.txt"), 1)).toThrow(/gone\.txt: there is no such file/);
  expect(() => readWhole(folder, 1)).toThrow(/is a folder/);
  expect(() => readWhole(join(folder, "big.txt"), 1)).toThrow(/big\.txt is over the limit of 1 MiB/);
});

test("a file is written through a link, and no draft is left", () => {
  const folder = scratchFolder();
  writeWhole(join(folder, "deep/real.txt"), "old");
  symlinkSync(join(folder, "deep/real.txt"), join(folder, "link.txt"));
  writeWhole(join(folder, "link.txt"), "new");
  expect(lstatSync(join(folder, "link.txt")).isSymbolicLink()).toBe(true);
  expect(readdirSync(join(folder, "deep"))).toEqual(["real.txt"]);
  expect(readFileSync(join(folder, "deep/real.txt"), "utf8")).toBe("new");
});

test("a file that the user did not name never replaces another", () => {
  const stem = join(scratchFolder(), "match");
  writeFileSync(`${stem}.log`, "precious");
  const file = GrowingFile.fresh(stem, ".log");
  file.append("row\n");
  file.close();
  expect([`${stem}.log`, `${stem}-2.log`].map((path) => readFileSync(path, "utf8"))).toEqual(["precious", "row\n"]);
});
