import { DEFAULT_SETTINGS } from "@arcade/agar-engine";

export const { tickMs } = DEFAULT_SETTINGS;
export const ON_TIME_TARGET = 0.99;
/** Time for the compiler to settle before anything is counted. */
export const WARM_UP_MS = 3000;

/** What a server's `/metrics` says at one moment. */
export interface Sample {
  readonly ms: number;
  readonly ticks: number;
  /** Ticks that began no more than one tick's length after they were due. */
  readonly punctualTicks: number;
  readonly tickSeconds: number;
  readonly cpuSeconds: number;
  readonly load: number;
  readonly rssMiB: number;
  readonly heapMiB: number;
  readonly clients: number;
  readonly sentBytes: number;
  readonly faults: number;
}

const ANSWER_MS = 10_000;

export async function sample(url: string): Promise<Sample> {
  const response = await fetch(`${url}/metrics`, { signal: AbortSignal.timeout(ANSWER_MS) });
  const lines = (await response.text()).split("\n");
  const read = (name: string): number => {
    const line = lines.find((candidate) => candidate.startsWith(`${name} `));
    if (!line) throw new Error(`/metrics has no ${name}`);
    return Number(line.slice(name.length));
  };
  return {
    ms: performance.now(),
    ticks: read("arcade_tick_late_seconds_count"),
    punctualTicks: read(`arcade_tick_late_seconds_bucket{le="${tickMs / 1000}"}`),
    tickSeconds: read("arcade_tick_seconds_sum"),
    cpuSeconds: read("process_cpu_seconds_total"),
    load: read("arcade_load"),
    rssMiB: read("process_resident_memory_bytes") / 2 ** 20,
    heapMiB: read("nodejs_heap_size_used_bytes") / 2 ** 20,
    clients: read("arcade_clients"),
    sentBytes: read("arcade_sent_bytes_total"),
    faults: read("arcade_faults_total"),
  };
}

/** Counts against the ticks that the clock asked for, so that one which the server gave up is late too. */
export function findOnTime(from: Sample, to: Sample, rooms: number): number {
  const due = Math.max(to.ticks - from.ticks, (rooms * (to.ms - from.ms)) / tickMs);
  return (to.punctualTicks - from.punctualTicks) / due;
}

export const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
