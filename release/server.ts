import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { ROOT, USER_ENV } from "./testing.js";

/** The command as built in the checkout. */
export const ARCADE = join(ROOT, "apps", "cli", "dist", "arcade.js");

/** Starts a server on loopback until the end of the test, and returns its address. */
export async function serve(): Promise<string> {
  const args = [ARCADE, "serve", "--host", "127.0.0.1", "--port", "0", "--json", "--quiet"];
  const server = spawn(process.execPath, args, { env: USER_ENV, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void server.kill());
  for await (const announcement of createInterface(server.stdout)) return JSON.parse(announcement).url;
  throw new Error("the server ended before it listened");
}
