import { setTimeout as sleep } from "node:timers/promises";
import { Recorder } from "./recorder.js";
import type { Scene } from "./scenes.js";
import { COLUMNS, cut, ROWS, type Screen, textOf } from "./screen.js";

const COMMAND = "agar --seed 3 --teams 4 --bots 19 --level easy --set startSize=400 --set boardSize=400";

/** A match in real time never goes the same way twice, so we play for a while and keep the best part. In ms. */
const [PLAY_MS, CLIP_MS] = [45_000, 6000];

/** Distances from the screen's middle, in columns. */
const [FLEE_WITHIN, SPLIT_WITHIN] = [24, 26];
const SPLIT_EVERY_MS = 6000;

interface Offset {
  readonly dx: number;
  readonly dy: number;
}

const lengthOf = ({ dx, dy }: Offset): number => Math.hypot(dx, dy);

/** Where some characters stand on the board, nearest first. The bars and the legend are left out. */
function find(screen: Screen, chars: string): Offset[] {
  return screen
    .flatMap((row, y) =>
      row.flatMap(([char], x) =>
        y > 0 && y < ROWS - 2 && chars.includes(char) ? [{ dx: x - COLUMNS / 2, dy: 2 * y - ROWS }] : [],
      ),
    )
    .sort((a, b) => lengthOf(a) - lengthOf(b));
}

/** Towards the outlines on screen, which leads away from the board's edge. */
function crowd(screen: Screen): Offset {
  const sum = (a: Offset, b: Offset): Offset => ({ dx: a.dx + b.dx, dy: a.dy + b.dy });
  return find(screen, "▀").reduce(sum, { dx: 1, dy: 1 });
}

/** Plays by the marks on the screen: flees a near threat, else hunts the nearest prey and splits at it. */
async function hunt(arcade: Recorder, until: number): Promise<void> {
  let splitAt = performance.now();
  let heading = { dx: 0, dy: 0 };
  while (performance.now() < until) {
    const [threat, prey] = [find(arcade.screen, "▲").at(0), find(arcade.screen, "▼").at(0)];
    const flees = threat && lengthOf(threat) < FLEE_WITHIN;
    const aim = flees ? { dx: -threat.dx, dy: -threat.dy } : (prey ?? crowd(arcade.screen));
    const pull = ROWS / 3 / Math.max(1, lengthOf(aim));
    heading = { dx: heading.dx * 0.7 + aim.dx * pull, dy: heading.dy * 0.7 + aim.dy * pull };
    arcade.point(COLUMNS / 2 + heading.dx, (ROWS + heading.dy) / 2);
    if (aim === prey && lengthOf(prey) < SPLIT_WITHIN && performance.now() > splitAt + SPLIT_EVERY_MS) {
      arcade.press(" ");
      splitAt = performance.now();
    }
    await sleep(60);
  }
}

const sizeOn = (screen: Screen): number => Number(/size ([\d,]+)/.exec(textOf(screen))?.[1].replaceAll(",", "") ?? 0);
const companyOn = (screen: Screen): number => find(screen, "▲▼◆=").length;

function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The part of a match in which the player grows most, in company. */
export function agar(): Promise<Scene> {
  return Recorder.run(COMMAND, async (arcade) => {
    const start = await arcade.until(/size \d/);
    await hunt(arcade, start + PLAY_MS);
    const moments = cut(arcade.frames, start + 1000, start + PLAY_MS).map(({ screen, at }) => ({
      at,
      size: sizeOn(screen),
      company: companyOn(screen),
    }));
    const { at: from } = best(
      moments.filter(({ at }) => at < start + PLAY_MS - CLIP_MS),
      ({ at, size }) => {
        const part = moments.filter((moment) => moment.at >= at && moment.at < at + CLIP_MS);
        if (part.some((moment) => moment.size < size / 2 || moment.size === 0)) return 0;
        return part.reduce((sum, { company }) => sum + company, 0) * (part[part.length - 1].size / size);
      },
    );
    const clip = cut(arcade.frames, from, from + CLIP_MS);
    return { clip, still: best(clip, ({ screen }) => companyOn(screen)).screen };
  });
}
