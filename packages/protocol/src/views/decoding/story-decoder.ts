import type { Figures, Story } from "@arcade/agar-engine";
import { KEPT_KILLS } from "@arcade/agar-engine/internal";
import { STORY_PARTS as PART, SIZE_STEPS } from "../format/format.js";
import { type Reader, ViewError } from "../format/reader.js";
import type { RosterDecoder } from "../format/roster.js";

/** The longest list in a story. */
const MOST_ITEMS = 2 ** 10;

const UNTOLD: Story = { kills: [], lead: null, history: [], teammates: [], merges: [], death: null, figures: null };

function readFigures(input: Reader): Figures {
  return {
    peak: input.uint() / SIZE_STEPS,
    secondsAlive: input.uint() / 1000,
    foodEaten: input.uint(),
    cellsEaten: input.uint(),
    kills: input.uint(),
    deaths: input.uint(),
    bestRank: input.uint(),
  };
}

/** The story that `before` turns into by a frame's story section. */
export function readStory(input: Reader, before: Story | undefined, roster: RosterDecoder): Story {
  const list = <Item>(readItem: () => Item): Item[] =>
    Array.from({ length: input.upTo(MOST_ITEMS, "the length of a story's list") }, readItem);
  const parts = input.upTo(2 * PART.figures - 1, "the set of a story's parts");
  let { kills, lead, history, teammates, merges, death, figures } = parts & PART.afresh ? UNTOLD : (before ?? UNTOLD);
  if (parts & PART.kills) {
    const added = list(() => ({ tick: input.uint(), player: roster.read(input), by: roster.read(input) }));
    kills = [...kills, ...added].slice(-KEPT_KILLS);
  }
  if (parts & PART.lead) lead = { tick: input.uint(), player: roster.read(input) };
  if (parts & PART.history) {
    history = [...history, ...list(() => ({ tick: input.uint(), scores: list(() => input.uint()) }))];
    if (history.length > MOST_ITEMS) throw new ViewError(`its story has more than ${MOST_ITEMS} samples`);
  }
  if (parts & PART.teammates) {
    teammates = list(() => ({ id: input.uint(), x: input.uint(), y: input.uint(), size: input.uint() }));
  }
  if (parts & PART.merges) merges = list(() => ({ id: input.uint(), tick: input.uint() }));
  if (parts & PART.death) death = list(() => ({ by: roster.read(input), life: readFigures(input) })).at(0) ?? null;
  if (parts & PART.figures) figures = readFigures(input);
  return { kills, lead, history, teammates, merges, death, figures };
}
