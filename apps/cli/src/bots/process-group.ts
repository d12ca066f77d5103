import { guardExit } from "../command/shell.js";

/** Windows has no process groups, so there a bot's own children are not ended with it. */
export const HAS_GROUPS = process.platform !== "win32";

const living = new Set<number>();
let dropGuard = (): void => {};

function kill(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // The whole group has ended already.
  }
}

/** Ties a process and all that it starts to this one's exit, as on Ctrl-C. Returns what ends them sooner. */
export function tieGroup(leader: number): () => void {
  // One guard serves all, however many bots play.
  if (living.size === 0) {
    void guardExit(
      () => living.forEach(kill),
      () => new Promise<void>((resolve) => (dropGuard = resolve)),
    );
  }
  living.add(leader);
  return () => {
    if (!living.delete(leader)) return;
    kill(leader);
    if (living.size === 0) dropGuard();
  };
}
