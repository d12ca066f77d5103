import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A path in a new folder, which goes when this process ends. */
export function scratchFile(name: string): string {
  const folder = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}
