// How long a class of Python bots takes on the bundled tracks, beside starting as many interpreters that do nothing.
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ARCADE } from "./measure/command.js";

const ENTRANTS = 30;
const TARGET_SECONDS = 30;
const run = promisify(execFile);

/** Runs each command, as many at once as there are cores. Only a shell's `times` tells what CPU time children took. */
async function measure(commands: string[][]): Promise<{ wall: number; cpu: number; output: string }> {
  const began = performance.now();
  let [cpu, output] = [0, ""];
  const lane = async (): Promise<void> => {
    for (let command = commands.pop(); command; command = commands.pop()) {
      const { stdout, stderr } = await run("bash", ["-c", '"$@" && times >&2', "bash", ...command]);
      for (const [, minutes, seconds] of [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2)) {
        cpu += 60 * Number(minutes) + Number(seconds);
      }
      output = stdout;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, lane));
  return { wall: (performance.now() - began) / 1000, cpu, output };
}

const folder = mkdtempSync(join(tmpdir(), "arcade-class-"));
try {
  execFileSync(process.execPath, [ARCADE, "bot", "new", "race", "--language", "python"], { cwd: folder });
  for (let copy = 1; copy < ENTRANTS; copy++) copyFileSync(join(folder, "race-bot.py"), join(folder, `${copy}.py`));
  const held = await measure([[process.execPath, ARCADE, "race", "tournament", folder, "--json"]]);
  const { runs }: { runs: { outcome: string; moves: number }[] } = JSON.parse(held.output);
  const finished = runs.filter(({ outcome }) => outcome === "finish").length;
  const moves = runs.reduce((sum, { moves }) => sum + moves, 0);
  const bare = await measure(runs.map(() => ["python3", "-c", ""]));
  console.log(
    `${ENTRANTS} entrants on ${availableParallelism()} cores: ${finished} of ${runs.length} runs finish, in ${moves} moves`,
  );
  for (const [name, { wall, cpu }] of Object.entries({ tournament: held, "empty interpreters": bare })) {
    console.log(`${name}: ${wall.toFixed(1)} s, ${cpu.toFixed(1)} s of CPU`);
  }
  console.log(`The target of ${TARGET_SECONDS} s is ${held.wall < TARGET_SECONDS ? "met" : "missed"}.`);
  if (runs.some(({ outcome }) => outcome === "fault")) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
