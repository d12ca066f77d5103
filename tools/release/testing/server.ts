import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { ROOT, USER_ENV } from "./user.js";

/** The command as built in the checkout. */
export const ARCADE = join(ROOT, "apps", "cli", "dist", "arcade.js");

/** Has a command serve on loopback until the end of the test. */
export async function serveWith(
  cwd: string,
  program: string,
  ...args: string[]
): Promise<{ url: string; server: ChildProcess }> {
  const line = [...args, "serve", "--port", "0", "--json", "--quiet"];
  const server = spawn(program, line, { cwd, env: USER_ENV, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  for await (const announcement of createInterface(server.stdout)) return { url: JSON.parse(announcement).url, server };
  throw new Error("the server ended before it listened");
}

/** The address of a new server from the checkout. */
export async function serve(): Promise<string> {
  return (await serveWith(ROOT, process.execPath, ARCADE)).url;
}
