import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "vitest";
import { posixTest } from "../../../../tools/config/posix-test.js";
import { ARCADE, scratchFolder } from "./testing.js";

// Makes the pipes pass for a terminal, and turns SIGUSR2 into an exception that nothing catches.
const PRELUDE = `
  process.stdin.isTTY = process.stdout.isTTY = true;
  process.on("SIGUSR2", () => { throw new Error("a planted fault"); });`;

async function endMenu(end) {
  const args = ["--import", `data:text/javascript,${encodeURIComponent(PRELUDE)}`, ARCADE];
  // In a session of its own there is no shell, so the system lets a suspended process go straight on.
  const options = { cwd: scratchFolder(), env: { ...process.env, TERM: "xterm" }, detached: true };
  const child = spawn(process.execPath, args, options);
  const seen = { stdout: "", stderr: "" };
  for (const name of Object.keys(seen)) child[name].on("data", (data) => (seen[name] += data));
  while (!seen.stdout.includes("quit")) await once(child.stdout, "data");
  await end(child, seen);
  const [status] = await once(child, "close");
  return { status, ...seen };
}

const GIVEN_BACK = "\x1b[?1000;1003;1006l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

posixTest.each([
  ["q", 0, (child) => child.stdin.end("q")],
  ["Ctrl-C", 130, (child) => child.stdin.write("\x03")],
  ["SIGINT", 130, (child) => child.kill("SIGINT")],
  ["SIGTERM", 143, (child) => child.kill("SIGTERM")],
  ["SIGHUP", 129, (child) => child.kill("SIGHUP")],
])("%s gives the terminal back and exits with %i", async (_, code, end) => {
  const { status, stdout, stderr } = await endMenu(end);
  expect([status, stdout.slice(-GIVEN_BACK.length), stderr]).toEqual([code, GIVEN_BACK, ""]);
});

posixTest.each([
  ["Ctrl-Z", (child) => child.stdin.write("\x1a")],
  ["SIGTSTP", (child) => child.kill("SIGTSTP")],
  ["SIGCONT", (child) => child.kill("SIGCONT")],
])("%s gives the terminal back, and the screen returns and hears keys", async (_, stop) => {
  const { status } = await endMenu(async (child, seen) => {
    stop(child);
    while (!seen.stdout.split(GIVEN_BACK)[1]?.includes("quit")) await once(child.stdout, "data");
    child.stdin.end("q");
  });
  expect(status).toBe(0);
});

posixTest("an exception gives the terminal back, and then shows its message without a stack", async () => {
  const { status, stdout, stderr } = await endMenu((child) => child.kill("SIGUSR2"));
  expect([status, stdout.slice(-GIVEN_BACK.length)]).toEqual([1, GIVEN_BACK]);
  expect(stderr).toBe("arcade: unexpected error: a planted fault\nARCADE_DEBUG=1 shows where.\n");
});
