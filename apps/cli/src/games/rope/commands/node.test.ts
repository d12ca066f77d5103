import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROLES } from "@arcade/rope-sim/node";
import { expect, test } from "vitest";
import { arcade, scratchFolder } from "../../../command/testing.js";
import { freePort, startArcade } from "../testing.js";

const PICKS = "1 2 3\n3 4 5\n1 2 5\n".repeat(6);
const results = (log) => log.match(/^(Game|Match) .*(won|draw).*$/gm);

// Other systems answer on 127.0.0.1 alone unless they are set up for more.
const loopback = (number) => `127.0.0.${process.platform === "linux" ? number : 1}`;

test("18 parts started out of order on several addresses play the local match", { timeout: 120_000 }, async () => {
  const [folder, registry] = [scratchFolder(), `127.0.0.1:${await freePort()}`];
  const flags = {
    registry: ["--seed", "3", "--set", "games=2"],
    repository: ["--host", loopback(2), "--log", "nodes.log"],
    bench: ["--host", loopback(3)],
    playground: ["--host", loopback(4)],
    "coach-1": ["--coach", "human"],
    "coach-2": ["--coach", "random"],
  };
  const start = (role, extra = flags[role] ?? []) =>
    startArcade(["rope", "node", role, "--registry", registry, ...extra], folder, { ARCADE_ROPE_TOKEN: "ours" });

  const early = [start("contestant-2-5"), start("repository")];
  await Promise.all(early.map((part) => part.says(/waiting for registry/)));
  const hub = start("registry");
  await early[1].says(/waiting for bench/);

  writeFileSync(join(folder, "kept.log"), "an earlier match");
  const strangers = [start("repository", ["--log", "kept.log"]), start("bench", ["--token", "theirs"])];
  expect(await Promise.all(strangers.map(({ ended }) => ended))).toEqual([
    { code: 1, output: expect.stringContaining("already taken") },
    { code: 1, output: expect.stringContaining("tokens differ") },
  ]);
  expect(readFileSync(join(folder, "kept.log"), "utf8")).toBe("an earlier match");

  // 7 and 18 have no common factor, so this visits every role once.
  const shuffled = ROLES.map((_, at) => ROLES[(at * 7) % ROLES.length]);
  const late = shuffled.filter((role) => !["contestant-2-5", "repository", "registry", "coach-1"].includes(role));
  const parts = [...early, hub, ...late.map((role) => start(role))];
  await hub.says(/waiting for coach-1\n/);
  const person = start("coach-1");
  person.type(PICKS);
  const ends = await Promise.all([...parts, person].map(({ ended }) => ended));
  expect(ends).toEqual(Array(18).fill({ code: 0, output: expect.stringMatching(/seed 3.*the match is over/s) }));

  const local = arcade(["rope", ...flags.registry, "--coach1", "human", "--coach2", "random"], { input: PICKS });
  expect(results(local.stdout)).toHaveLength(3);
  expect(results(readFileSync(join(folder, "nodes.log"), "utf8"))).toEqual(results(local.stdout));
  expect(ends[1].output.match(/Team 1 sends.*/g)).toEqual(local.stdout.match(/Team 1 sends.*/g));
});

test.each([
  [["umpire", "--registry", "127.0.0.1:1"], "Choose from registry, repository"],
  [["bench", "--registry", "127.0.0.1"], "write HOST:PORT"],
  [["referee", "--registry", "127.0.0.1:1", "--seed", "3"], "--seed is for the registry"],
  [["registry", "--registry", "0.0.0.0:0"], "shared token"],
])("node %j is refused with advice", (args, advice) => {
  expect(arcade(["rope", "node", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
});
