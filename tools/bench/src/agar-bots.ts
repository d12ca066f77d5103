// How often each level of the built-in bots beats the one below: `agar-bots [SEEDS] [FIRST_SEED]`.
// Each seed is played twice under the standard rules, five against five, with the sides swapped.

import { createBot, LEVELS } from "@arcade/agar-engine";
import { playDuel } from "./agar/duel.js";
import { wholeArgument } from "./measure/argument.js";
import { median } from "./measure/statistics.js";

/** The share of its matches that a level must win. */
const TARGET = 0.8;

const seeds = wholeArgument(0, "SEEDS", 40);
const firstSeed = wholeArgument(1, "FIRST_SEED", 1);

for (const [index, stronger] of LEVELS.slice(1).entries()) {
  const weaker = LEVELS[index];
  const shares: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    for (const levels of [
      [stronger, weaker],
      [weaker, stronger],
    ]) {
      const scores = playDuel(
        { seed },
        levels.map((level) => (own: number) => createBot(own, level)),
      );
      shares.push(scores[levels.indexOf(stronger)] / (scores[0] + scores[1]));
    }
  }
  const wins = shares.filter((share) => share > 0.5).length;
  const met = wins >= TARGET * shares.length;
  const share = Math.round(100 * median(shares));
  console.log(
    `${stronger} beats ${weaker} in ${wins} of ${shares.length} matches (${met ? "met" : "MISSED"}), with a median ${share}% of the score`,
  );
  if (!met) process.exitCode = 1;
}
