// How often each level of the built-in bots beats the one below: `agar-bots [SEEDS] [FIRST_SEED]`.
// Each seed is played twice under the standard rules, five against five, with the sides swapped.

import { createBot, LEVELS, type Level, Match } from "@arcade/agar-engine";
import { THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { wholeArgument } from "./measure/argument.js";
import { median } from "./measure/statistics.js";

/** The share of its matches that a level must win. */
const TARGET = 0.8;

/** The final scores of two teams of these levels. */
function play(seed: number, levels: readonly Level[]): readonly number[] {
  const match = new Match({ seed });
  const thinkTicks = ticksIn(THINK_SECONDS, match.settings);
  const players = Array.from({ length: match.seats }, (_, index) => {
    const seat = match.join(`Bot ${index}`);
    const team = match.view(seat).player?.team ?? 0;
    return { seat, think: createBot(seed * match.seats + index, levels[team]) };
  });
  while (!match.result) {
    for (const [index, { seat, think }] of players.entries()) {
      if ((match.tick + index) % thinkTicks === 0) match.act(seat, think(match.view(seat)));
    }
    match.step();
  }
  return match.scores();
}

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
      const scores = play(seed, levels);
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
