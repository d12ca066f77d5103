import type { Follow, View } from "@arcade/agar-engine";

/** The next of the leaders and the players in sight. They go round by id, since ranks change between two presses. */
function findNeighbour(view: View, current: Follow, by: 1 | -1): Follow {
  const ids = [...view.leaderboard.map(({ id }) => id), ...view.cells.map(({ owner }) => owner)];
  ids.sort((a, b) => by * (a - b));
  return ids.find((id) => typeof current !== "number" || by * (id - current) > 0) ?? ids.at(0) ?? "leader";
}

/**
 * A watcher's steps from player to player. Who is in sight changes with every step, so the way back is remembered
 * and not searched for.
 */
export class FollowTrail {
  private before: Follow[] = [];
  private after: Follow[] = [];
  private reached: Follow | undefined;

  /** Whom to follow after `current`. A choice made in any other way starts a new trail. */
  step(view: View | null, current: Follow, by: 1 | -1): Follow {
    if (!view) return current;
    if (current !== this.reached) [this.before, this.after] = [[], []];
    const [behind, ahead] = by === 1 ? [this.before, this.after] : [this.after, this.before];
    const from = current === "leader" ? (view.player?.id ?? current) : current;
    const known = ahead.pop();
    behind.push(from);
    this.reached = known === undefined ? findNeighbour(view, from, by) : known;
    return this.reached;
  }
}
