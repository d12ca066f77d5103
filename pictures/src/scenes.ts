import { setTimeout as sleep } from "node:timers/promises";
import { Recorder } from "./recorder.js";
import { type Clip, cut, type Screen } from "./screen.js";

/** A part of the moving picture, and its best moment. */
export interface Scene {
  readonly clip: Clip;
  readonly still: Screen;
}

const [ENTER, DOWN, UP] = ["\r", "\x1b[B", "\x1b[A"];

export function menu(): Promise<Clip> {
  return Recorder.run("", async (arcade) => {
    const from = await arcade.until(/\$ arcade agar/);
    for (const keys of [DOWN, DOWN, UP + UP]) {
      await sleep(600);
      arcade.press(keys);
    }
    await sleep(400);
    return cut(arcade.frames, from, performance.now());
  });
}

/** Picks a trio, and watches it pull. */
export function rope(): Promise<Scene> {
  return Recorder.run("rope --seed 7 --coach1 human --coach2 thrifty", async (arcade) => {
    const from = await arcade.until(/pick three/);
    for (const key of ["1", "2", "3", ENTER]) {
      await sleep(250);
      arcade.press(key);
    }
    await arcade.until(/Mark [-+]\d/);
    await sleep(600);
    const still = arcade.screen;
    await sleep(600);
    return { clip: cut(arcade.frames, from, performance.now()), still };
  });
}

/** Follows the hints round a lap. The clip is its last part, up to the finish. */
export function racetrack(): Promise<Scene> {
  return Recorder.run("race kidney --car a=user --car b=finder --car c=finder", async (arcade) => {
    const moves: Screen[] = [];
    for (;;) {
      await arcade.until(new RegExp(`round ${moves.length + 1}\\b.*your move|Winner`, "s"));
      if (arcade.text.includes("Winner")) break;
      arcade.press("h");
      await arcade.until(/Hint: /);
      await sleep(60);
      moves.push(arcade.screen);
      arcade.press(ENTER);
    }
    await sleep(1000);
    const to = performance.now();
    return { clip: cut(arcade.frames, to - 6000, to), still: moves[Math.floor(moves.length * 0.4)] };
  });
}
