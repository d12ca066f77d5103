// A Referee Site of your own, among the real entities and the other real regions. This one is right: try to break it.
//   arcade rope explore rope-region.mjs

/** @param {import("@arcade/rope-sim").Stage & { report(change: object): Promise<void> }} kit */
export function site({ monitor, report }) {
  const lock = monitor("referee-site", { ready: 0 });
  const teamsReady = lock.condition("teamsReady");

  return {
    openMatch: () => lock.withLock(() => report({ action: "openMatch" })),
    declareGameWinner: () => lock.withLock(() => report({ action: "declareGameWinner" })),
    declareMatchWinner: () => lock.withLock(() => report({ action: "declareMatchWinner" })),

    awaitTeams: () =>
      lock.withLock(async () => {
        while (lock.state.ready < 2) await teamsReady.wait();
        lock.state.ready = 0;
      }),

    /** @param {1 | 2} team */
    informReferee: (team) =>
      lock.withLock(async () => {
        await report({ action: "informReferee", team });
        if (++lock.state.ready === 2) teamsReady.signal();
      }),
  };
}
