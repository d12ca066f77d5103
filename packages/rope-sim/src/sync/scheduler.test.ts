import { expect, test } from "vitest";
import { randomStream } from "../common/random.js";
import { randomChooser, Scheduler } from "./scheduler.js";

const inOrder = () => new Scheduler(() => 0);

test("a deadlock says who waits on what, and a signal before its wait wakes nobody", async () => {
  const scheduler = inOrder();
  const door = scheduler.monitor("door", {});
  const opened = door.condition("opened");
  const run = scheduler.run([
    ["host", () => door.withLock(async () => opened.signal())],
    ["guest", () => door.withLock(() => opened.wait())],
  ]);
  await expect(run).rejects.toMatchObject({
    message: "deadlock: guest waits for opened in door",
    waits: [{ task: "guest", monitor: "door", condition: "opened" }],
  });
});

test("a task that waits in an inner monitor keeps the outer lock", async () => {
  const scheduler = inOrder();
  const [outer, inner] = [scheduler.monitor("outer", {}), scheduler.monitor("inner", {})];
  const ready = inner.condition("ready");
  const nested = () => outer.withLock(() => inner.withLock(() => ready.wait()));
  await expect(
    scheduler.run([
      ["a", nested],
      ["b", nested],
    ]),
  ).rejects.toThrow("waits for the lock in outer");
});

test("the lock is reentrant, and a wait gives all of it up, under any schedule", async () => {
  for (let seed = 0; seed < 20; seed++) {
    const scheduler = new Scheduler(randomChooser(randomStream(seed, "schedule")));
    const barrier = scheduler.monitor("barrier", { arrived: 0, left: 0 });
    const full = barrier.condition("full");
    const meet = async () => {
      if (++barrier.state.arrived === 3) full.signalAll();
      while (barrier.state.arrived < 3) await full.wait();
      barrier.state.left++;
    };
    await scheduler.run(["a", "b", "c"].map((name) => [name, () => barrier.withLock(() => barrier.withLock(meet))]));
    expect(barrier.state.left).toBe(3);
  }
});

test("a condition refuses a task that does not hold its lock", async () => {
  const scheduler = inOrder();
  const opened = scheduler.monitor("door", {}).condition("opened");
  await expect(scheduler.run([["guest", () => opened.wait()]])).rejects.toThrow("without the lock of door");
});
