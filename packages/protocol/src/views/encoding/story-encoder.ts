import type { Figures, Story } from "@arcade/agar-engine";
import { STORY_PARTS as PART, sizeSteps } from "../format/format.js";
import type { RosterEncoder } from "../format/roster.js";
import type { Writer } from "../format/writer.js";

const NO_MERGES: Story["merges"] = [];
/** In place of the length of a life that has ended. */
const ALIVE = -1;

function areSameMerges(some: Story["merges"], others: Story["merges"]): boolean {
  if (some.length !== others.length) return false;
  return some.every(({ id, tick }, index) => id === others[index].id && tick === others[index].tick);
}

function writeFigures(out: Writer, figures: Figures): void {
  const { peak, secondsAlive, foodEaten, cellsEaten, kills, deaths, bestRank } = figures;
  const aliveMs = Math.round(secondsAlive * 1000);
  for (const number of [sizeSteps(peak), aliveMs, foodEaten, cellsEaten, kills, deaths, bestRank]) out.uint(number);
}

function writeList<Item>(out: Writer, items: readonly Item[], writeItem: (item: Item) => void): void {
  out.uint(items.length);
  for (const item of items) writeItem(item);
}

/** Writes the parts of a story that one client lacks. It serves for one followed player. */
export class StoryEncoder {
  /** The tick of the last story. The one that `write` is given holds only later kills and samples. */
  toldTick = 0;
  /** What the client has. Only the little that is needed is kept, so that the rest of a story dies young. */
  private started = false;
  private lead: Story["lead"] = null;
  private hasTeammates = false;
  private merges = NO_MERGES;
  private lifeSeconds = ALIVE;
  private hasFigures = false;

  constructor(private readonly roster: RosterEncoder) {}

  write(out: Writer, story: Story, tick: number): void {
    const parts = this.findNews(story);
    this.toldTick = tick;
    out.uint(parts);
    if (parts !== 0) this.writeParts(out, story, parts);
  }

  /** Returns the parts that the client lacks, and counts them as told. */
  private findNews({ kills, lead, history, teammates, merges, death, figures }: Story): number {
    const lifeSeconds = death ? death.life.secondsAlive : ALIVE;
    const parts =
      (this.started ? 0 : PART.afresh) |
      (kills.length > 0 ? PART.kills : 0) |
      (lead && lead !== this.lead ? PART.lead : 0) |
      (history.length > 0 ? PART.history : 0) |
      (teammates.length > 0 || this.hasTeammates ? PART.teammates : 0) |
      (areSameMerges(merges, this.merges) ? 0 : PART.merges) |
      (lifeSeconds !== this.lifeSeconds ? PART.death : 0) |
      (figures && !this.hasFigures ? PART.figures : 0);
    this.started = true;
    this.lead = lead;
    this.hasTeammates = teammates.length > 0;
    if (parts & PART.merges) this.merges = merges.length > 0 ? merges : NO_MERGES;
    this.lifeSeconds = lifeSeconds;
    this.hasFigures = figures !== null;
    return parts;
  }

  private writeParts(out: Writer, story: Story, parts: number): void {
    const { roster } = this;
    const { kills, lead, history: samples, teammates, merges, death, figures } = story;
    if (parts & PART.kills) {
      writeList(out, kills, ({ tick, player, by }) => {
        out.uint(tick);
        roster.write(out, player);
        roster.write(out, by);
      });
    }
    if (lead && parts & PART.lead) {
      out.uint(lead.tick);
      roster.write(out, lead.player);
    }
    if (parts & PART.history) {
      out.uint(samples.length);
      for (const { tick, scores } of samples) {
        out.uint(tick);
        out.uint(scores.length);
        for (const score of scores) out.uint(score);
      }
    }
    if (parts & PART.teammates) {
      writeList(out, teammates, ({ id, x, y, size }) => {
        for (const number of [id, x, y, size]) out.uint(Math.round(number));
      });
    }
    if (parts & PART.merges) {
      writeList(out, merges, ({ id, tick }) => {
        out.uint(id);
        out.uint(tick);
      });
    }
    if (parts & PART.death) {
      writeList(out, death ? [death] : [], ({ by, life }) => {
        roster.write(out, by);
        writeFigures(out, life);
      });
    }
    if (figures && parts & PART.figures) writeFigures(out, figures);
  }
}
