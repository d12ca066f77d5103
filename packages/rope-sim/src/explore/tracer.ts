import type { Condition, IntegerState, Monitor } from "../sync/monitor.js";

/** One thing that a task did. */
export interface TraceStep {
  readonly task: string;
  readonly kind: "enter" | "wait" | "signal" | "note";
  /** The step in words, to follow the task's name. */
  readonly text: string;
}

/** Writes down what tasks do in monitors. Only one task runs at a time, so watching cannot change the schedule. */
export class Tracer {
  readonly steps: TraceStep[] = [];
  private running = "";

  /** Adds a step by the running task. */
  add(kind: TraceStep["kind"], text: string): void {
    this.steps.push({ task: this.running, kind, text });
  }

  /** The same task, watched. */
  task(name: string, body: () => Promise<void>): () => Promise<void> {
    return (): Promise<void> => {
      this.running = name;
      return body();
    };
  }

  /** The same monitor, watched. */
  monitor<State extends IntegerState>(name: string, monitor: Monitor<State>): Monitor<State> {
    return {
      state: monitor.state,
      withLock: (body) => {
        const task = this.running;
        return monitor.withLock(() => {
          this.running = task;
          this.add("enter", `enters ${name}`);
          return body();
        });
      },
      condition: (conditionName) => this.condition(`${conditionName} in ${name}`, monitor.condition(conditionName)),
    };
  }

  private condition(name: string, condition: Condition): Condition {
    const waiting: string[] = [];
    const wake = (count: number): void => {
      const woken = waiting.splice(0, count).join(", ") || "nobody";
      this.add("signal", `signals ${name}, and wakes ${woken}`);
    };
    return {
      wait: async (): Promise<void> => {
        const task = this.running;
        waiting.push(task);
        this.add("wait", `waits for ${name}`);
        await condition.wait();
        this.running = task;
      },
      signal: (): void => {
        condition.signal();
        wake(1);
      },
      signalAll: (): void => {
        condition.signalAll();
        wake(waiting.length);
      },
    };
  }
}
