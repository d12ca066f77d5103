import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { findBrokenLinks } from "./links.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

// Not from git, since the checkout may be no repository.
function listFiles(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !/^(\..*|dist|node_modules)$/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? listFiles(posix.join(folder, entry.name)) : posix.join(folder, entry.name),
    );
}

const files = listFiles("");
const read = (file) => readFileSync(join(ROOT, file), "utf8");

test("every relative link and anchor holds", () => {
  expect(findBrokenLinks(ROOT, files)).toEqual([]);
});

test("the README leads to every page, and the docs show every picture", () => {
  const docs = files.filter((file) => file.startsWith("docs/"));
  const pages = docs.filter((file) => file.endsWith(".md"));
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
  const text = ["README.md", ...pages].map(read).join();
  expect(docs.filter((file) => !text.includes(posix.basename(file)))).toEqual([]);
});

test("the pages that source files name exist", () => {
  const sources = files.filter((file) => /\.(tsx?|mjs|py|java)$/.test(file));
  const named = sources.flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !files.includes(page))).toEqual([]);
});

test("a missing file, heading or picture is found, and code is passed over", () => {
  const folder = mkdtempSync(join(tmpdir(), "arcade-links-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const text =
    "# Ada's `car`\n\n[a](#adas-car) [b](a.md#bo) `[c](c.md)`\n\n| x |\n| - |\n| ![d](d.png) [e](../a.md) |\n";
  writeFileSync(join(folder, "a.md"), text);
  expect(findBrokenLinks(folder, ["a.md"])).toEqual(["a.md: a.md#bo", "a.md: d.png", "a.md: ../a.md"]);
});
