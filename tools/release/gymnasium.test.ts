import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { findPythonWith } from "../config/find-program.js";
import { ROOT } from "./testing/user.js";

const python = findPythonWith("gymnasium", "The tests of the Gymnasium wrapper");

const CHECK = `
import json, sys, warnings
import gymnasium as gym
from gymnasium.utils.env_checker import check_env
import arcade_gym

warnings.simplefilter("error")
with gym.make(sys.argv[1], **json.loads(sys.argv[2])).unwrapped as env:
    check_env(env)
    first, _ = env.reset(seed=3)
    snapshot, action = env.save(), env.action_space.sample()
    after = env.step(action)[0]
    assert (env.restore(snapshot)[0] == first).all() and (env.step(action)[0] == after).all()
    env.drop(snapshot)
    try:
        env.restore(snapshot)
    except ValueError as refusal:
        print(refusal)
`;

test.skipIf(!python).for([
  ["arcade/Agar-v0", {}],
  ["arcade/Race-v0", {}],
  ["arcade/Race-v0", { track: "first-lesson", flags: ["--rules", "barto"] }],
])("%s with %j passes Gymnasium's own check, and takes snapshots", async ([name, options]) => {
  const args = ["-B", "-c", CHECK, name, JSON.stringify(options)];
  const { stdout, stderr } = await promisify(execFile)(python, args, { cwd: join(ROOT, "examples") });
  expect([stdout, stderr]).toEqual([expect.stringContaining("drop has not freed"), ""]);
});
