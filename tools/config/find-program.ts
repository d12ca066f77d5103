import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The path of the first of these programs on PATH, for tests that need one. Without any, it says that the tests are
 * skipped and returns undefined, for `describe.skipIf`. Under CI it throws instead: a skip there would pass unseen.
 */
export function findProgram(names: readonly string[], tests: string, env = process.env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
  if (found) return found;
  const missing = `${tests} need ${names.join(" or ")} on PATH`;
  if (env.CI) throw new Error(`${missing}, and CI may not skip them.`);
  // Not through the console, which vitest holds back for a file whose tests do not fail.
  process.stderr.write(`\n!!! SKIPPED: ${missing}. !!!\n\n`);
  return undefined;
}
