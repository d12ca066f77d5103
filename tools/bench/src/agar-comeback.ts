// Whether the comeback mode keeps a match open, and still rewards skill: `agar-comeback [SEEDS] [FIRST_SEED]`.

import { type Bot, createBot, Match, type MatchOptions } from "@arcade/agar-engine";
import { MODE_NAMES, ticksIn } from "@arcade/agar-engine/internal";
import { playDuel } from "./agar/duel.js";
import { wholeArgument } from "./measure/argument.js";
import { median } from "./measure/statistics.js";

/** When the last minute begins. */
const LATE_SECONDS = 240;
const SETUPS = { "2 teams": {}, "4 teams": { teams: 4 }, "free-for-all": { freeForAll: true } };

const count = wholeArgument(0, "SEEDS", 100);
const firstSeed = wholeArgument(1, "FIRST_SEED", 1001);
const seeds = Array.from({ length: count }, (_, index) => firstSeed + index);

/** One match of ten normal bots. */
function play(options: MatchOptions): { share: number; leaderWon: boolean; peak: number } {
  const match = new Match(options);
  while (match.tick < ticksIn(LATE_SECONDS, match.settings)) match.step();
  const leader = match.scores().indexOf(Math.max(...match.scores()));
  while (!match.result) match.step();
  return {
    share: match.result.score / match.scores().reduce((sum, score) => sum + score),
    leaderWon: match.result.winner === leader,
    peak: Math.max(...match.standings().map(({ id }) => match.figures(id).peak)),
  };
}

/** The share of comeback matches that a team of these bots wins against normal ones, on each side in turn. */
function challenge(makeBot: (seed: number) => Bot): number {
  const won = seeds.filter((seed) => {
    const side = seed % 2;
    const scores = playDuel({ seed, mode: "comeback" }, side === 0 ? [makeBot, createBot] : [createBot, makeBot]);
    return scores[side] > scores[1 - side];
  });
  return won.length / count;
}

/** A bot that stays behind on purpose: it plays as an easy one until the last minute, and then as a normal one. */
function createLurker(seed: number): Bot {
  const [early, late] = [createBot(seed, "easy"), createBot(seed)];
  return (view) => (view.settings.seconds - view.secondsLeft < LATE_SECONDS ? early : late)(view);
}

function judge(what: string, value: number, bound: "at least" | "at most", target: number): void {
  const met = bound === "at least" ? value >= target : value <= target;
  console.log(`${what}: ${Number(value.toFixed(2))}, ${bound} ${target} (${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
}

for (const [name, setup] of Object.entries(SETUPS)) {
  for (const mode of MODE_NAMES) {
    const matches = seeds.map((seed) => play({ ...setup, seed, mode }));
    const share = median(matches.map((match) => match.share));
    const wins = matches.filter((match) => match.leaderWon).length;
    const peak = Math.round(median(matches.map((match) => match.peak)));
    console.log(`${name}, ${mode}: share ${share.toFixed(2)}, the leader wins ${wins} of ${count}, peak ${peak}`);
    if (mode !== "comeback" || setup !== SETUPS["2 teams"]) continue;
    judge("  the winner's median share", share, "at most", 0.65);
    judge(`  the leader at ${LATE_SECONDS} s wins`, wins / count, "at most", 0.75);
    judge("  the largest player's median peak", peak, "at least", 2000);
  }
}
judge(
  "hard bots beat normal ones",
  challenge((seed) => createBot(seed, "hard")),
  "at least",
  0.75,
);
judge("a team that holds back until the last minute wins", challenge(createLurker), "at most", 0.5);
