// Monitors and tasks of your own, with a bug for the explorer to find: `if` should be `while`.
//   arcade rope explore rope-monitors.mjs

/** @type {import("@arcade/rope-sim").Scenario} Called afresh for each schedule, so keep all state inside. */
export default function shop({ monitor }) {
  const shelf = monitor("shelf", { items: 0 });
  const stocked = shelf.condition("stocked");

  const put = () =>
    shelf.withLock(async () => {
      shelf.state.items++;
      stocked.signalAll();
    });

  const take = () =>
    shelf.withLock(async () => {
      if (shelf.state.items === 0) await stocked.wait();
      if (--shelf.state.items < 0) throw new Error("took from an empty shelf");
    });

  return { tasks: { put1: put, put2: put, take1: take, take2: take } };
}
