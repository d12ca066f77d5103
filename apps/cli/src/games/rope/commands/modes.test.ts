import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { posixTest } from "../../../../../../tools/config/posix-test.js";
import { arcade, scratchFolder } from "../../../command/testing.js";
import { liveProcesses, startArcade } from "../testing.js";

const SLOW = { timeout: 90_000 };

/** A match that stands still at its first pick, and the processes that it started. */
async function waitingMatch(mode) {
  const folder = scratchFolder();
  const launcher = startArcade(["rope", "--mode", mode, "--coach1", "human", "--log", "a.log"], folder);
  await launcher.says(/pick three/);
  const parts = liveProcesses().filter(({ parent }) => parent === launcher.pid);
  const left = () => liveProcesses().filter(({ pid }) => parts.some((part) => part.pid === pid));
  onTestFinished(() => {
    for (const { pid } of left()) process.kill(pid, "SIGKILL");
  });
  const pidOf = (role) => parts.find(({ command }) => command.split(" ").includes(role)).pid;
  return { launcher, parts, left, pidOf, log: () => readFileSync(join(folder, "a.log"), "utf8") };
}

test("all four modes play the same trials for the same seed and a person's picks, and log them cleanly", SLOW, () => {
  const [local, ...others] = ["local", "monitors", "messages", "rmi"].map((mode) => {
    const args = ["rope", "--mode", mode, "--seed", "3", "--coach1", "human", "--coach2", "random"];
    const cwd = scratchFolder();
    const { status, stdout } = arcade([...args, "--log", "a.log"], { cwd, input: "1 2 3\n3 4 5\n1 2 5\n".repeat(6) });
    expect(arcade(["rope", "check", "a.log", "--strict"], { cwd }).stdout, mode).toMatch(
      /^a\.log is clean: 0 breaches/,
    );
    // A question and the sentence on the trial before it come from different entities, in either order.
    return { status, lines: stdout.split("\n").sort() };
  });
  expect(local.status).toBe(0);
  expect(local.lines.join("\n")).toContain("Team 1 sends 3 4 5");
  expect(others).toEqual([local, local, local]);
});

posixTest.each([
  { fault: "killed", mode: "messages", role: "playground", signal: "SIGKILL", processes: 17 },
  { fault: "frozen", mode: "rmi", role: "contestant-2-4", signal: "SIGSTOP", processes: 18 },
])("a $fault part is named, and ends all others", SLOW, async ({ mode, role, signal, processes }) => {
  const { launcher, parts, left, pidOf, log } = await waitingMatch(mode);
  expect(parts).toHaveLength(processes);
  process.kill(pidOf(role), signal);
  const { code, output } = await launcher.ended;
  expect(output).toMatch(new RegExp(`arcade: .*${role}`));
  expect(code).toBe(1);
  expect(left()).toEqual([]);
  expect(log()).toMatch(/\nTRD .*\n$/s);
});

posixTest.each([
  { fault: "a killed launcher", mode: "rmi", signal: "SIGKILL", code: null, causes: 1 },
  { fault: "Ctrl-C", mode: "messages", signal: "SIGINT", code: 130, causes: 0 },
])("$fault leaves no process behind", SLOW, async ({ mode, signal, code, causes }) => {
  const { launcher, left, log } = await waitingMatch(mode);
  process.kill(launcher.pid, signal);
  const ended = await launcher.ended;
  expect(ended.code).toBe(code);
  expect(ended.output.match(/the launcher was lost/g) ?? []).toHaveLength(causes);
  await expect.poll(left, { timeout: 10_000 }).toEqual([]);
  expect(log()).toMatch(/Game 1\n.*\n$/s);
});

posixTest("a frozen launcher loses its processes, and names itself, once, when it runs again", SLOW, async () => {
  const { launcher, left } = await waitingMatch("messages");
  process.kill(launcher.pid, "SIGSTOP");
  await expect.poll(left, { timeout: 30_000, interval: 250 }).toEqual([]);
  process.kill(launcher.pid, "SIGCONT");
  const { code, output } = await launcher.ended;
  expect(output.match(/\S+ the launcher was lost/g)).toEqual(["arcade: the launcher was lost"]);
  expect(code).toBe(1);
});
