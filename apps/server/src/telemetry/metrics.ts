import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { ServerEvent } from "./events.js";

/** Seconds. 0.016 is one agar tick: a tick that begins later than that has missed its turn. */
const TICK_BUCKETS = [0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.25, 1];

/** Counts events for Prometheus. Each server has a registry of its own. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly rooms = this.gauge("arcade_rooms", "Open rooms");
  private readonly clients = this.gauge("arcade_clients", "Open connections");
  private readonly people = this.gauge("arcade_people", "People in rooms, dropped ones included");
  private readonly load = this.gauge("arcade_load", "Estimated cost of the running rooms, which maxLoad limits");
  private readonly memory = this.gauge("process_resident_memory_bytes", "Resident memory");
  private readonly heap = this.gauge("nodejs_heap_size_used_bytes", "Heap in use");
  private readonly cpu = this.counter("process_cpu_seconds_total", "Processor time");
  private readonly sent = this.counter("arcade_sent_bytes_total", "Bytes of messages to clients");
  private readonly received = this.counter("arcade_received_bytes_total", "Bytes of messages from clients");
  private readonly refusals = this.counter("arcade_refusals_total", "Refusals", ["code"]);
  private readonly faults = this.counter("arcade_faults_total", "Exceptions that cost a room or a connection");
  private readonly tick = this.histogram("arcade_tick_seconds", "Time that one room's tick takes");
  private readonly late = this.histogram("arcade_tick_late_seconds", "Time from when a tick is due until it begins");

  get contentType(): string {
    return this.registry.contentType;
  }

  record(event: ServerEvent): void {
    if (event.type === "sent") this.sent.inc(event.bytes);
    else if (event.type === "received") this.received.inc(event.bytes);
    else if (event.type === "tick") {
      this.tick.observe(event.tookMs / 1000);
      this.late.observe(event.lateMs / 1000);
    } else if (event.type === "connected") this.clients.inc();
    else if (event.type === "disconnected") this.clients.dec();
    else if (event.type === "room-opened") this.rooms.inc();
    else if (event.type === "room-closed") this.rooms.dec();
    else if (event.type === "joined") this.people.inc();
    else if (event.type === "left") this.people.dec();
    else if (event.type === "load") this.load.set(event.load);
    else if (event.type === "refused") this.refusals.inc({ code: event.code });
    else if (event.type === "fault") this.faults.inc();
  }

  text(): Promise<string> {
    const { rss, heapUsed } = process.memoryUsage();
    this.memory.set(rss);
    this.heap.set(heapUsed);
    const { user, system } = process.cpuUsage();
    this.cpu.reset();
    this.cpu.inc((user + system) / 1e6);
    return this.registry.metrics();
  }

  private gauge(name: string, help: string): Gauge {
    return new Gauge({ name, help, registers: [this.registry] });
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name, help, labelNames, registers: [this.registry] });
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ name, help, buckets: TICK_BUCKETS, registers: [this.registry] });
  }
}
