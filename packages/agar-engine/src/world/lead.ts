import type { Story } from "../view/story.js";
import type { Scoreboard } from "./scoreboard.js";

/** A team takes the lead once it has been this far ahead of the holder in so many looks in a row. */
const MARGIN = 1.05;
const LOOKS = 3;
/** So many looks pass after a change before the next can begin. */
const REST_LOOKS = 7;

/** Tells a change of the lead from a flicker. */
export class LeadWatch {
  lead: Story["lead"] = null;
  private challenger = -1;
  private looks = 0;
  private rest = 0;

  /** Call it once a second. */
  look(tick: number, { scores, ranked }: Scoreboard): void {
    if (this.rest-- > 0) return;
    const team = scores.reduce((best: number, score: number, next: number) => (score > scores[best] ? next : best), 0);
    const holder = this.lead?.player.team;
    const isClear = scores.every(
      (score: number, other: number) => other === team || other !== (holder ?? other) || scores[team] > score * MARGIN,
    );
    const player = team !== holder && isClear && ranked.find((member) => member.team === team);
    this.looks = player && team === this.challenger ? this.looks + 1 : 1;
    this.challenger = player ? team : -1;
    if (!player || this.looks < LOOKS) return;
    this.lead = { tick, player: { id: player.id, name: player.name, team } };
    this.rest = REST_LOOKS;
  }
}
