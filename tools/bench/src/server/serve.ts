import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { ARCADE } from "../measure/command.js";

// A signal would otherwise skip the exit handler that ends the server.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** Runs `use` against a fresh `arcade serve` on loopback, which takes the clients' word for their addresses. */
export async function withServer<T>(settings: readonly string[], use: (url: string) => Promise<T>): Promise<T> {
  const flags = ["serve", "--host", "127.0.0.1", "--port", "0", "--quiet", "--trust-proxy"];
  const args = [ARCADE, ...flags, ...settings.flatMap((setting) => ["--set", setting])];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const kill = (): boolean => server.kill("SIGKILL");
  process.on("exit", kill);
  server.on("exit", (status, signal) => {
    if (server.killed) return;
    console.error(`the server ended early (${signal ?? `status ${status}`})`);
    process.exit(1);
  });
  const [greeting] = await once(createInterface(server.stdout), "line");
  const url = /http:\S+/.exec(greeting)?.[0];
  if (!url) throw new Error(`the server printed no address: ${greeting}`);
  const result = await use(url);
  process.off("exit", kill);
  kill();
  return result;
}
