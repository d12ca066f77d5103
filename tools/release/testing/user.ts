import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

/** The checkout. `npm run test:release` builds it before the tests start. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** What a user's shell would have: nothing that npm, pnpm or vitest added to reach the checkout's own tools. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|pnpm_|VITEST|INIT_CWD$|NODE_PATH$|NODE_ENV$)/.test(name)),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !folder.includes(join("node_modules", ".bin")))
    .join(delimiter),
};

/** Makes a folder outside the checkout, removed after the tests. Call it at the top of a file or in a `describe`. */
export function tempFolder(name: string): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), `arcade-${name}-`)));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program, without a shell, and returns its standard output. If it fails, the error holds all that it wrote. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  const child = spawn(program, args, { cwd, env: USER_ENV, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (code !== 0) throw new Error(`${[program, ...args].join(" ")} ended with ${code ?? signal}\n${stdout}${stderr}`);
  return stdout;
}
