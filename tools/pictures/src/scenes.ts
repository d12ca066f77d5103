import { setTimeout as sleep } from "node:timers/promises";
import { Recorder } from "./recorder.js";
import { type Clip, cut, type Frame, type Scene } from "./screen.js";

const [ENTER, DOWN] = ["\r", "\x1b[B"];

export function menu(): Promise<Clip> {
  return Recorder.run("", async (arcade) => {
    const from = await arcade.until(/\$ arcade agar/);
    for (const key of [DOWN, DOWN]) {
      await sleep(700);
      arcade.press(key);
    }
    await sleep(700);
    return cut(arcade.frames, from, performance.now());
  });
}

/** Picks a trio, and watches it pull. */
export function rope(): Promise<Scene> {
  return Recorder.run("rope --seed 5 --coach1 human --coach2 random", async (arcade) => {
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

/** Follows the hints round a lap. The clip has the first straight and bend, and then the finish. */
export function racetrack(): Promise<Scene> {
  return Recorder.run("race kidney --car a=user --car b=finder --car c=finder", async (arcade) => {
    const moves: Frame[] = [];
    for (;;) {
      await arcade.until(new RegExp(`round ${moves.length + 1}\\b.*your move|Winner`, "s"));
      if (arcade.text.includes("Winner")) break;
      arcade.press("h");
      await arcade.until(/Hint: .* moves? left/);
      await sleep(100);
      moves.push({ screen: arcade.screen, at: performance.now() });
      arcade.press(ENTER);
    }
    await sleep(1000);
    const [from, to] = [moves[3].at, performance.now()];
    const clip = [...cut(arcade.frames, from, from + 4200), ...cut(arcade.frames, to - 1800, to)];
    return { clip, still: moves[Math.floor(moves.length / 2)].screen };
  });
}
