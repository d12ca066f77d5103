import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { AgarEnvironment } from "@arcade/agar-engine";
import { expect, test } from "vitest";
import { ARCADE, arcade, scratchFolder } from "../../../command/testing.js";

const RESET = '{"do":"reset"}';
const action = { dx: 30, dy: -10 };
const STEP = JSON.stringify({ do: "step", action });

test("it answers as the library does, outlives bad lines, and records what was restored", () => {
  const cwd = scratchFolder();
  const bad = ["x".repeat(200_000), '{"do":"step","action":"LEFT"}'];
  const lines = [RESET, STEP, '{"do":"save"}', STEP, STEP, "", ...bad, '{"do":"restore","snapshot":1}', STEP];
  const input = [...lines, '{"do":"record","file":"é.replay"}'].join("\r\n");
  const { stdout } = arcade("agar env --seed 5 --bots 3 --level hard --views".split(" "), { input, cwd });
  const [tooLong, badAction, , step, recorded] = stdout
    .trim()
    .split("\n")
    .slice(5)
    .map((line) => JSON.parse(line));
  expect(tooLong.error).toMatch(/over the limit of 65536/);
  expect(badAction.error).toMatch(/"action" must be an action such as .* not 'LEFT'/);

  const environment = new AgarEnvironment({ seed: 5, seats: 4, level: "hard", views: true });
  environment.step(action);
  expect(step).toEqual(environment.step(action));
  const replayed = arcade(["agar", "replay", recorded.file, "--json"], { cwd });
  expect([replayed.status, JSON.parse(replayed.stdout).ticks]).toEqual([0, 20]);
});

test("a reader that goes away ends it quietly", async () => {
  const child = spawn(process.execPath, [ARCADE, "agar", "env", "--views"]);
  child.stdin.write(`${RESET}\n${`${STEP}\n`.repeat(500)}`);
  await once(child.stdout, "readable");
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
});

test.runIf(process.platform === "linux").for(["agar env", "race env oval"])(
  "%s leaves its input blocking, and so need not poll",
  async (command) => {
    const child = spawn(process.execPath, [ARCADE, ...command.split(" ")]);
    child.stdin.write(`${RESET}\n`);
    await once(child.stdout, "data");
    const [, flags] = /flags:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/fdinfo/0`, "utf8"));
    child.stdin.end();
    expect(Number.parseInt(flags, 8) & constants.O_NONBLOCK).toBe(0);
  },
);
