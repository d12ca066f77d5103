import { spawnSync } from "node:child_process";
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

function listOnPath(names: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).filter(isExecutable);
}

function skip(missing: string, env: NodeJS.ProcessEnv): undefined {
  if (env.CI) throw new Error(`${missing}, and CI may not skip them.`);
  // Not through the console, which vitest holds back for a file whose tests do not fail.
  process.stderr.write(`\n!!! SKIPPED: ${missing}. !!!\n\n`);
}

/**
 * The path of the first of these programs on PATH, for tests that need one. Without any, it says that the tests are
 * skipped and returns undefined, for `describe.skipIf`. Under CI it throws instead: a skip there would pass unseen.
 */
export function findProgram(names: readonly string[], tests: string, env = process.env): string | undefined {
  return listOnPath(names, env).at(0) ?? skip(`${tests} need ${names.join(" or ")} on PATH`, env);
}

/** The same for the first `python3` that can import a module. */
export function findPythonWith(module: string, tests: string, env = process.env): string | undefined {
  const found = listOnPath(["python3"], env).find((path) => spawnSync(path, ["-c", `import ${module}`]).status === 0);
  return found ?? skip(`${tests} need a python3 with ${module} on PATH`, env);
}
