import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";

/**
 * Runs Node and gives what it printed. It throws unless the exit code is 0 and the output is closed within the limit,
 * so a child that outlives it on the same output counts as a hang.
 */
export async function runNode(args: readonly string[], limitMs: number): Promise<string> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
  const signal = AbortSignal.timeout(limitMs);
  try {
    const [output, errors, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close", { signal }),
    ]);
    if (code !== 0) throw new Error(`ended with ${code ?? child.signalCode}: ${errors.trim()}`);
    return output;
  } catch (error) {
    child.kill("SIGKILL");
    throw signal.aborted ? new Error(`hung: no end after ${limitMs / 1000} s`) : error;
  }
}
