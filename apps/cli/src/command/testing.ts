import { type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { releaseClaims } from "./file-claims.js";

/** The built command; turbo builds it before the tests. */
export const ARCADE = fileURLToPath(new URL("../../dist/arcade.js", import.meta.url));

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "arcade-"));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
    // A later test's file may get the identity of one that was here.
    releaseClaims();
  });
  return folder;
}

/** Runs the built command to its end, without a terminal. */
export function arcade(args: readonly string[], { input = "", cwd = scratchFolder() } = {}): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [ARCADE, ...args], { input, cwd, encoding: "utf8", timeout: 100_000 });
}
