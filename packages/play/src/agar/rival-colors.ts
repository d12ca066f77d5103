import type { View } from "@arcade/agar-engine";
import { COATS } from "./colors.js";

/**
 * Free-for-all has more players than coats. So one who comes into sight in a coat that is already there gets the
 * least worn, and keeps it. Nobody changes colour while in sight, and the followed player never does.
 */
export class RivalColors {
  private readonly coats = new Map<number, number>();
  private inSight = new Set<number>();

  /** The view with its teams renumbered: they differ as before, and `teamCoat` gives each the coat that it wears here. */
  apply(view: View): View {
    if (!view.settings.freeForAll) return view;
    this.meet(view);
    const renumber = (team: number): number => team * COATS + this.coatOf(team);
    const dress = <Thing extends { team: number | null }>(thing: Thing): Thing =>
      thing.team === null ? thing : { ...thing, team: renumber(thing.team) };
    const { player, result, story } = view;
    return {
      ...view,
      player: player && dress(player),
      cells: view.cells.map(dress),
      food: view.food.map(dress),
      leaderboard: view.leaderboard.map(dress),
      result: result && { ...result, winner: result.winner === null ? null : renumber(result.winner) },
      story: story && {
        ...story,
        kills: story.kills.map((kill) => ({ ...kill, player: dress(kill.player), by: dress(kill.by) })),
        lead: story.lead && { ...story.lead, player: dress(story.lead.player) },
        death: story.death && { ...story.death, by: dress(story.death.by) },
      },
    };
  }

  private coatOf(team: number): number {
    return this.coats.get(team) ?? team % COATS;
  }

  private meet({ player, cells }: View): void {
    const teams = new Set([...(player ? [player] : []), ...cells].map(({ team }) => team));
    const wearers = new Array<number>(COATS).fill(0);
    const isSettled = (team: number): boolean => this.inSight.has(team) || team === player?.team;
    for (const team of teams) if (isSettled(team)) wearers[this.coatOf(team)]++;
    for (const team of teams) {
      if (isSettled(team)) continue;
      const fewest = Math.min(...wearers);
      if (wearers[this.coatOf(team)] > fewest) this.coats.set(team, wearers.indexOf(fewest));
      wearers[this.coatOf(team)]++;
    }
    this.inSight = teams;
  }
}
