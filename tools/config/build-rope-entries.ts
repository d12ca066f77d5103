import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "tsup";
import { program, ropeEntries } from "./tsup-base.js";

/** Node cannot start a thread or a process from TypeScript, so tests that run from the sources get built entries. */
export default async function setup(): Promise<() => Promise<void>> {
  const outDir = await mkdtemp(join(tmpdir(), "rope-entries-"));
  if (Object.keys(ropeEntries).length > 0)
    await build({ ...program, entry: ropeEntries, outDir, noExternal: [/./], config: false, silent: true });
  await writeFile(join(outDir, "package.json"), '{ "type": "module" }');
  process.env.ARCADE_ROPE_ENTRIES = outDir;
  return (): Promise<void> => rm(outDir, { recursive: true });
}
