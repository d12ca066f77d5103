import { join } from "node:path";

/** The script of a thread or a process. It stands beside the bundle; tests, which have no bundle, name a folder. */
export function entryPath(name: "rope-thread" | "rope-process"): string {
  return join(process.env.ARCADE_ROPE_ENTRIES ?? import.meta.dirname, `${name}.cjs`);
}
