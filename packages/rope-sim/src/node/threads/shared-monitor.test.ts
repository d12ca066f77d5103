import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { build } from "tsup";
import { afterAll, beforeAll, expect, test } from "vitest";
import { THREADS, workshop } from "../testing/workshop.js";
import { createMemory } from "./shared-monitor.js";

const outDir = mkdtempSync(join(tmpdir(), "contender-"));
const entry = { contender: join(import.meta.dirname, "../testing/contender.ts") };
const outExtension = () => ({ js: ".mjs" });
beforeAll(() => build({ entry, outDir, outExtension, format: "esm", target: "node20", config: false, silent: true }));
afterAll(() => rmSync(outDir, { recursive: true }));

/** Lets the threads loose together, and returns the state they leave and what each summed. */
async function contend(jobs, rounds) {
  const memory = createMemory();
  const { state } = workshop(memory, "initialise").monitor;
  const sums = await Promise.all(
    Array.from({ length: THREADS }, async (_, index) => {
      const workerData = { memory, job: jobs[index % jobs.length], rounds };
      return (await once(new Worker(join(outDir, "contender.mjs"), { workerData }), "message"))[0];
    }),
  );
  return { state, sums };
}

const upTo = (last) => (last * (last + 1)) / 2;

test("the lock loses no update, and stays held when a nested entry ends", async () => {
  expect((await contend(["count"], 20_000)).state.count).toBe(7 + THREADS * 20_000);
});

test("signalAll wakes every thread at a barrier, and a nested wait gives up the whole lock", async () => {
  const { sums } = await contend(["meet"], 500);
  expect(sums).toEqual(Array(THREADS).fill(upTo(501) - 1));
});

test("no signal is lost between producers and consumers who share one slot", async () => {
  const { sums, state } = await contend(["put", "take"], 2000);
  expect(sums.reduce((all, sum) => all + sum)).toBe((THREADS / 2) * upTo(2000));
  expect(state.slot[0]).toBe(0);
});

test("a condition refuses a thread without the lock, as after a body that threw", async () => {
  const { monitor } = workshop(createMemory(), "initialise");
  const ready = monitor.condition("ready");
  await expect(monitor.withLock(() => Promise.reject(new Error("oops")))).rejects.toThrow("oops");
  const refusal = "ready was used without the lock of workshop";
  await expect(ready.wait()).rejects.toThrow(refusal);
  expect(() => ready.signal()).toThrow(refusal);
  expect(() => ready.signalAll()).toThrow(refusal);
});

test("a thread that attaches late does not reset the state", async () => {
  const memory = createMemory();
  await workshop(memory, "initialise").count();
  expect(workshop(memory, "attach").monitor.state.count).toBe(8);
});
