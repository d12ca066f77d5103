import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { ARCADE } from "../../command/testing.js";

/** A run of the built command that a test watches while it goes on. */
export interface Running {
  readonly pid: number;
  /** Its exit code and all that it printed. */
  readonly ended: Promise<{ code: number | null; output: string }>;
  /** Resolves once its output matches. */
  says(pattern: RegExp): Promise<void>;
  type(text: string): void;
}

/** Starts the built command, which is killed when the test ends. */
export function startArcade(args: readonly string[], cwd: string, env: NodeJS.ProcessEnv = {}): Running {
  const child = spawn(process.execPath, [ARCADE, ...args], { cwd, env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  if (child.pid === undefined) throw new Error("the command did not start");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      child.emit("output");
    });
  }
  const ended = new Promise<number | null>((resolve) => child.on("close", resolve)).then((code) => ({ code, output }));
  return {
    pid: child.pid,
    ended,
    async says(pattern: RegExp): Promise<void> {
      while (!pattern.test(output)) {
        const over = await Promise.race([once(child, "output").then(() => false), ended.then(() => true)]);
        if (over && !pattern.test(output)) throw new Error(`it ended without saying ${pattern}:\n${output}`);
      }
    },
    type: (text: string): void => void child.stdin.write(text),
  };
}

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly command: string;
}

/** A process as /proc shows it, or null if it has ended. */
function readProcess(pid: string): Process | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, parent] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    const command = readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim();
    return state === "Z" ? null : { pid: Number(pid), parent: Number(parent), command };
  } catch {
    return null;
  }
}

/** Every process that has not ended. A small Linux may lack `ps`; macOS always has it, and no /proc. */
export function liveProcesses(): Process[] {
  if (process.platform === "linux") {
    const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    return pids.flatMap((pid) => readProcess(pid) ?? []);
  }
  const table = execFileSync("ps", ["-Aww", "-o", "pid=,ppid=,stat=,args="], { encoding: "utf8" });
  return [...table.matchAll(/^ *(\d+) +(\d+) +[^Z ]\S* +(.*)$/gm)].map(([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }));
}

/** A port of the loopback address that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  await once(server.close(), "close");
  if (address === null || typeof address === "string") throw new Error("no port was given");
  return address.port;
}
