import { expect, test } from "vitest";
import { WorkQueue } from "./work-queue.js";

test("a timer that falls due during one piece of work runs before the next", async () => {
  const workQueue = new WorkQueue();
  const order: string[] = [];
  async function work(name: string): Promise<void> {
    await workQueue.wait();
    order.push(name);
    setTimeout(() => order.push("tick"), 1);
    for (const endMs = performance.now() + 3; performance.now() < endMs; );
  }
  await Promise.all(["a", "b", "c"].map(work));
  expect(order).toEqual(["a", "tick", "b", "tick", "c"]);
});
