import type { Figures, Kill, Story } from "@arcade/agar-engine";
import { STORY_PARTS as PART, sizeSteps } from "../format/format.js";
import type { RosterEncoder } from "../format/roster.js";
import type { Writer } from "../format/writer.js";

function writeFigures(out: Writer, figures: Figures): void {
  const { peak, secondsAlive, foodEaten, cellsEaten, kills, deaths, bestRank } = figures;
  const aliveMs = Math.round(secondsAlive * 1000);
  for (const number of [sizeSteps(peak), aliveMs, foodEaten, cellsEaten, kills, deaths, bestRank]) out.uint(number);
}

function writeList<Item>(out: Writer, items: readonly Item[], writeItem: (item: Item) => void): void {
  out.uint(items.length);
  for (const item of items) writeItem(item);
}

/** Writes the parts of a story that one client lacks. */
export class StoryEncoder {
  /** How many samples the client has. The story that `write` is given holds only later ones. */
  knownSamples = 0;
  private told: Story | undefined;

  constructor(private readonly roster: RosterEncoder) {}

  /** The next story is about somebody else, and so is sent whole. */
  restart(): void {
    this.told = undefined;
    this.knownSamples = 0;
  }

  write(out: Writer, story: Story): void {
    const { told, roster } = this;
    const { lead, history: samples, teammates, merges, death, figures } = story;
    const kills = story.kills.filter((kill: Kill) => !told?.kills.includes(kill));
    const sameMerges =
      merges.length === (told?.merges.length ?? 0) &&
      merges.every(({ id, tick }, index) => id === told?.merges[index].id && tick === told.merges[index].tick);
    const parts =
      (told ? 0 : PART.afresh) |
      (kills.length > 0 ? PART.kills : 0) |
      (lead && lead !== told?.lead ? PART.lead : 0) |
      (samples.length > 0 ? PART.history : 0) |
      (teammates.length > 0 || told?.teammates.length ? PART.teammates : 0) |
      (sameMerges ? 0 : PART.merges) |
      (death?.life.secondsAlive !== told?.death?.life.secondsAlive ? PART.death : 0) |
      (figures && !told?.figures ? PART.figures : 0);
    this.told = story;
    this.knownSamples += samples.length;

    out.uint(parts);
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
      writeList(out, samples, ({ tick, scores }) => {
        out.uint(tick);
        writeList(out, scores, (score) => out.uint(score));
      });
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
