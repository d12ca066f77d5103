import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "tsup";
import { ropeScripts } from "./tsup-base.js";

/** Node cannot start a thread or a process from TypeScript, so tests that run from the sources get built entries. */
export default async function setup(): Promise<() => Promise<void>> {
  const outDir = await mkdtemp(join(tmpdir(), "rope-entries-"));
  await build({ ...ropeScripts, outDir, minify: false, esbuildPlugins: [], config: false, silent: true });
  process.env.ARCADE_ROPE_ENTRIES = outDir;
  return (): Promise<void> => rm(outDir, { recursive: true });
}
