// Whole matches a second under `explore`, which judges every change, beside matches that are only played.
// Usage: npm run bench -- rope-explore [MATCHES]
import { explore, matchScenario, playMatch } from "@arcade/rope-sim";

const MATCHES = Number(process.argv[2] ?? 10_000);

async function report(name: string, run: () => Promise<void>): Promise<void> {
  const began = performance.now();
  await run();
  console.log(`${name}: ${Math.round((1000 * MATCHES) / (performance.now() - began))} matches a second`);
}

await report("explore", async () => {
  const { failure } = await explore(matchScenario(), { schedules: MATCHES, seed: 1 });
  if (failure) throw new Error(`${failure.token} failed: ${failure.message}`);
});
await report("playMatch", async () => {
  for (let seed = 0; seed < MATCHES; seed++) await playMatch({ seed, coaches: ["strongest", "random"] });
});
