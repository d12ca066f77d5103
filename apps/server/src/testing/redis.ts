import type { ChildProcess } from "node:child_process";
import { tmpdir } from "node:os";
import { findProgram } from "../../../../tools/config/find-program.js";
import { startChild } from "./child.js";
import { freePort } from "./free-port.js";

const PROGRAM = findProgram(["redis-server", "valkey-server"], "The tests of several machines");

/** For `describe.skipIf`. */
export const NO_REDIS = PROGRAM === undefined;

export interface TestRedis {
  readonly url: string;
  readonly port: number;
  readonly process: ChildProcess;
}

/** An empty Redis on loopback that stores nothing and ends with the test. */
export async function startRedis(options: { port?: number; password?: string } = {}): Promise<TestRedis> {
  if (!PROGRAM) throw new Error("this test should have been skipped");
  const port = options.port ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", tmpdir(), "--save", ""];
  args.push("--dbfilename", `arcade-none-${port}.rdb`, "--requirepass", options.password ?? "");
  const process = await startChild(PROGRAM, args, /ready to accept connections/i);
  return { url: `redis://127.0.0.1:${port}`, port, process };
}
