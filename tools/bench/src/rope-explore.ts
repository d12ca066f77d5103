// Whole matches a second under `arcade rope explore`, start to exit, beside one thread that explores or only plays.
// Usage: npm run bench -- rope-explore [MATCHES]

import { execFileSync } from "node:child_process";
import { explore, playMatch } from "@arcade/rope-sim";
import { matchScenario } from "@arcade/rope-sim/internal";
import { wholeArgument } from "./measure/argument.js";
import { ARCADE } from "./measure/command.js";

const MATCHES = wholeArgument(0, "MATCHES", 20_000);

async function report(name: string, run: () => unknown): Promise<void> {
  const began = performance.now();
  await run();
  console.log(`${name}: ${Math.round((1000 * MATCHES) / (performance.now() - began))} matches a second`);
}

await report("the command, on every core", () =>
  execFileSync(process.execPath, [ARCADE, "rope", "explore", "--schedules", String(MATCHES), "--seed", "1"]),
);
await report("explore, on one thread", () => explore(matchScenario(), { schedules: MATCHES, seed: 1 }));
await report("playMatch, on one thread", async () => {
  for (let seed = 0; seed < MATCHES; seed++) await playMatch({ seed, coaches: ["strongest", "random"] });
});
