import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "tsup";
import { expect, onTestFinished, test } from "vitest";
import { matchHashes } from "../testing/match-hashes.js";
import { CHROMIUM, openPage } from "../testing/pages.js";

/** A script that sets the global `engine` to the module. It is minified, as the page's own is. */
async function bundle(module: URL) {
  const outDir = await mkdtemp(join(tmpdir(), "arcade-hash-"));
  onTestFinished(() => rm(outDir, { recursive: true }));
  await build({
    config: false,
    entry: { engine: fileURLToPath(module) },
    outDir,
    format: "iife",
    globalName: "engine",
    platform: "browser",
    minify: true,
    silent: true,
  });
  return readFile(join(outDir, "engine.global.js"), "utf8");
}

test.skipIf(!CHROMIUM)("the agar engine and its bots give the same hashes in Chromium as in Node", async () => {
  const page = await openPage("about:blank", { name: null });
  await page.addScriptTag({ content: await bundle(new URL("../testing/match-hashes.ts", import.meta.url)) });
  for (const options of [
    { seed: 1, seats: 10 },
    { seed: 2, seats: 24, freeForAll: true },
  ]) {
    const hashes = matchHashes(options);
    expect(new Set(hashes).size).toBe(12);
    expect(await page.evaluate(`engine.matchHashes(${JSON.stringify(options)})`)).toEqual(hashes);
  }
});
