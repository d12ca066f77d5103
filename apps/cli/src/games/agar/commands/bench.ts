import type { Figures } from "@arcade/rooms/measure";
import { WORKLOADS, type WorkloadName } from "@arcade/rooms/workloads";
import { Command, Option } from "commander";
import { drawSeed, jsonOption, seedOption, wholeNumber, withExamples } from "../../../command/options.js";
import { print, printJson } from "../../../command/print.js";
import { Progress } from "../../../command/progress.js";

/** `arcade agar bench`: what a server spends on a match, without the sockets. */
export function benchCommand(): Command {
  const workloads = Object.entries(WORKLOADS).map(([name, { description }]) => `  ${name.padEnd(6)} ${description}`);
  const command = new Command("bench")
    .description("measure the engine and the server's view encoder")
    .addOption(new Option("--workload <name>", "the match to measure").choices(Object.keys(WORKLOADS)).default("M"))
    .option("--seconds <s>", "game time to run", wholeNumber(1, 3600), 20)
    .addOption(seedOption())
    .addOption(jsonOption())
    .addHelpText("after", `\nWorkloads:\n${workloads.join("\n")}`)
    .action(bench);
  return withExamples(command, "arcade agar bench", "arcade agar bench --workload L --seed 7 --json");
}

interface BenchFlags {
  workload: WorkloadName;
  seconds: number;
  seed?: number;
  json?: boolean;
}

function readCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function bench({ workload, seconds, seed = drawSeed(), json }: BenchFlags): Promise<void> {
  // Loaded late, so that a game does not wait for the server's half of the protocol.
  const { measure } = await import("@arcade/rooms/measure");
  const progress = new Progress();
  const tell = (share: number): void => progress.update("measuring", share);
  const { cells, meals, hash, ...costs } = measure(WORKLOADS[workload], seed, seconds, tell, readCpuMs);
  const rssMB = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  const figures = { ...costs, rssMB, cells, meals, hash };
  progress.end();
  if (json) printJson({ workload, seed, seconds, ...figures });
  else
    print(
      `${workload}: ${WORKLOADS[workload].description}\n\n${table(figures)}\n\n${seconds} s, seed ${seed}, hash ${figures.hash}`,
    );
}

function table({ physicsMs, totalMs, bytesPerClient, rssMB, cells, meals }: Figures & { rssMB: number }): string {
  const rows: [label: string, value: number, unit: string][] = [
    ["physics", physicsMs, "ms of CPU a game-second"],
    ["with all views", totalMs, `ms of CPU a game-second, ${(totalMs / 10).toFixed(1)}% of a core`],
    ["to each client", bytesPerClient, "bytes a game-second"],
    ["memory", rssMB, "MB at most"],
    ["cells", cells, "on average"],
    ["meals", meals, "a game-second"],
  ];
  return rows
    .map(([label, value, unit]) => `  ${label.padEnd(14)} ${value.toLocaleString("en-US").padStart(8)} ${unit}`)
    .join("\n");
}
