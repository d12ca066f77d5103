import { setTimeout as sleep } from "node:timers/promises";
import { Recorder } from "./recorder.js";
import { COLUMNS, cut, FRAME_MS, ROWS, type Scene, type Screen, toText } from "./screen.js";

const COMMAND =
  "agar --seed 3 --teams 4 --bots 19 --level easy --set startSize=400 --set boardSize=400 --set pellets=150";

/** A match in real time never goes the same way twice, so we play for a while and keep the best part. In ms. */
const [PLAY_MS, CLIP_MS] = [45_000, 5000];

/** The opening is left out: all are of one size then, and near a corner. */
const OPENING_MS = 8000;

/** Distances from the screen's middle, in columns. */
const [FLEE_WITHIN, SPLIT_WITHIN] = [20, 22];
const SPLIT_EVERY_MS = 6000;

const SIZE = /Size ([\d,]+)/;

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

const sizeOn = (screen: Screen): number => Number(SIZE.exec(toText(screen))?.[1].replaceAll(",", "") ?? 0);

/** How good a screen looks: named cells in view, and little of the near black beyond the board's edge. */
function rateAppeal(screen: Screen): number {
  const company = toText(screen).match(/[▲▼◆=]\p{L}/gu)?.length ?? 0;
  const onBoard = screen.flat().filter(([, , background]) => background > 0x080000).length / (COLUMNS * ROWS);
  return Math.sqrt(company) * onBoard ** 4;
}

function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** The part of a match that looks best, in which the player grows and is never eaten. */
export function agar(): Promise<Scene> {
  return Recorder.run(COMMAND, async (arcade) => {
    await arcade.until(SIZE);
    const from = performance.now() + OPENING_MS;
    await hunt(arcade, from + PLAY_MS);
    const moments = cut(arcade.frames, from, from + PLAY_MS).map((screen) => ({
      screen,
      size: sizeOn(screen),
      appeal: rateAppeal(screen),
    }));
    const length = Math.round(CLIP_MS / FRAME_MS);
    const parts = moments.slice(length).map((_, start) => moments.slice(start, start + length));
    const part = best(parts, (part) => {
      if (part.some(({ size }) => size === 0)) return 0;
      const growth = part[length - 1].size / part[Math.floor(length / 3)].size;
      return Math.sqrt(growth) * part.reduce((sum, { appeal }) => sum + appeal, 0);
    });
    return { clip: part.map(({ screen }) => screen), still: best(part, ({ appeal }) => appeal).screen };
  });
}
