// The bytes that a warm tick of workload L allocates, and those of an encoded view, by V8's sampling heap profiler.
// Usage: npm run bench -- agar-garbage
import { type HeapProfiler, Session } from "node:inspector";
import { DEFAULT_SETTINGS } from "@arcade/agar-engine";
import { measure, VIEWS_PER_SECOND } from "@arcade/rooms/measure";
import { WORKLOADS } from "@arcade/rooms/workloads";

const WARM_UP_SECONDS = 20;
const SECONDS = 20;
const SAMPLING = {
  samplingInterval: 256,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};

/** The bytes allocated under the function of this name or, without one, anywhere. */
function bytesUnder({ callFrame, selfSize, children }: HeapProfiler.SamplingHeapProfileNode, name?: string): number {
  const inner = callFrame.functionName === name ? undefined : name;
  return children.reduce((sum, child) => sum + bytesUnder(child, inner), inner === undefined ? selfSize : 0);
}

function report({ head }: HeapProfiler.SamplingHeapProfile): void {
  const views = bytesUnder(head, "encodeViews");
  console.log({
    bytesPerTick: Math.round((bytesUnder(head) - views) / ((SECONDS * 1000) / DEFAULT_SETTINGS.tickMs)),
    bytesPerView: Math.round(views / (SECONDS * VIEWS_PER_SECOND * WORKLOADS.L.players)),
  });
}

const session = new Session();
session.connect();
let sampling = false;
measure(WORKLOADS.L, 1, WARM_UP_SECONDS + SECONDS, (share) => {
  if (!sampling && share >= WARM_UP_SECONDS / (WARM_UP_SECONDS + SECONDS)) {
    sampling = true;
    session.post("HeapProfiler.startSampling", SAMPLING);
  }
  if (share < 1) return;
  session.post("HeapProfiler.stopSampling", (error, result) => {
    if (error) throw error;
    report(result.profile);
  });
});
