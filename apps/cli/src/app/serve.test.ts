import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client } from "@arcade/protocol";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { posixTest } from "../../../../tools/config/posix-test.js";
import { ARCADE, arcade } from "../command/testing.js";

async function serve(...flags) {
  const child = spawn(process.execPath, [ARCADE, "serve", "--port", "0", ...flags]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (data) => (output[stream] += data));
  await once(child.stdout, "data");
  async function stop(signal) {
    child.kill(signal);
    const [status] = await once(child, "close");
    return { status, ...output };
  }
  return { url: /http:\/\/[\d.:]+/.exec(output.stdout)[0], stop };
}

posixTest.each(["SIGINT", "SIGTERM"])("the built command serves, logs JSON, and exits 0 on %s", async (signal) => {
  const { url, stop } = await serve();
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  const { status, stdout, stderr } = await stop(signal);
  expect(status).toBe(0);
  expect(stdout).toContain("Only this machine can reach it");
  expect(stdout).toContain(`arcade join ${url}`);
  for (const line of stderr.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("level");
});

posixTest("with --json and --quiet it prints its addresses and nothing else", async () => {
  const { url, stop } = await serve("--json", "--quiet", "--public-url", "https://one.example.org");
  const { stdout, stderr } = await stop("SIGTERM");
  expect(JSON.parse(stdout)).toEqual({ url, addresses: ["https://one.example.org"] });
  expect(stderr).toBe("");
});

posixTest("a race room gets its moves from the search thread, which does not keep the server from ending", async () => {
  const { url, stop } = await serve("--set", "racePace=10000", "--set", "turnSeconds=0.001");
  const client = new Client({ url, name: "Ann", WebSocket });
  onTestFinished(() => client.close());
  const scored = new Promise((resolve, reject) => {
    client.on("race-status", ({ phase, drivers }) => phase === "over" && drivers[1].best && resolve(drivers));
    client.on("left", reject);
  });
  await client.create({ game: "race", track: "first-lesson", seats: 2, rivals: "perfect" });
  client.setReady(true);
  expect(await scored).toMatchObject([
    { name: "Ann", place: 2, best: 10 },
    { name: "perfect", place: 1 },
  ]);
  await expect(client.create({ game: "race", track: "v1-".padEnd(5000, "A") })).rejects.toThrow(/too large for a room/);
  expect((await stop("SIGTERM")).status).toBe(0);
});

test("a port in use gets one line that names it", async () => {
  const { port } = new URL((await serve()).url);
  const { status, stderr } = arcade(["serve", "--port", port]);
  expect(status).toBe(2);
  expect(stderr).toMatch(new RegExp(`^arcade: .*${port}.*\n$`));
});

test("a setting out of range is refused by name", () => {
  const { status, stderr } = arcade(["serve", "--port", "0", "--set", "maxRooms=0"]);
  expect(status).toBe(2);
  expect(stderr).toContain("maxRooms must be");
});
