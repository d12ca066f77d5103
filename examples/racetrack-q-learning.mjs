// Learns a track by Q-learning under Barto's rules, and plots its progress against the best that can be done.
//
//   node racetrack-q-learning.mjs             # on a bundled track
//   node racetrack-q-learning.mjs track.txt   # or on a track of yours
import { readFileSync } from "node:fs";
import { listBundledTracks, MOVES, parseTrack, RaceEnvironment, solveBarto } from "@arcade/racetrack";

const [ROUNDS, EPISODES, TRIALS] = [20, 5000, 1000];
const EXPLORATION = 0.05;

const [file] = process.argv.slice(2);
const track = file ? parseTrack(readFileSync(file)) : listBundledTracks()[0].load().track;
const { expected } = solveBarto(track);
if (expected === null) throw new Error("this track has no way to its goal");
const environment = new RaceEnvironment(track, { rules: "barto" });
environment.reset(1);

/** For each state, the reward still to come after each move. It begins at 0, too good to be true, so all is tried. */
const table = new Map();

/** @type {(info: import("@arcade/racetrack").RaceInfo) => number[]} */
function valuesAt({ x, y, vx, vy, crossings }) {
  const state = `${x} ${y} ${vx} ${vy} ${crossings}`;
  if (!table.has(state)) table.set(state, Array(MOVES.length).fill(0));
  return table.get(state);
}

/**
 * Drives one episode, learns from it, and returns its cost. `exploration` is the share of moves made at random.
 * @type {(rate: number, exploration: number) => number}
 */
function drive(rate, exploration) {
  let values = valuesAt(environment.reset().info);
  for (let cost = 1; ; cost++) {
    const explores = Math.random() < exploration;
    const move = explores ? Math.floor(Math.random() * MOVES.length) : values.indexOf(Math.max(...values));
    const { reward, terminated, truncated, info } = environment.step(MOVES[move]);
    const next = valuesAt(info);
    values[move] += rate * (reward + (terminated ? 0 : Math.max(...next)) - values[move]);
    if (terminated || truncated) return cost;
    values = next;
  }
}

console.log(`episodes   moves   | is the optimum, ${expected.toFixed(2)}`);
for (let round = 1; round <= ROUNDS; round++) {
  const rate = 0.6 * (1 - round / ROUNDS) ** 2 + 0.02;
  for (let episode = 0; episode < EPISODES; episode++) drive(rate, EXPLORATION);
  // The trials learn too: a frozen table that prefers to stand still somewhere would stand there for good.
  const mean = Array.from({ length: TRIALS }, () => drive(rate, 0)).reduce((sum, cost) => sum + cost) / TRIALS;
  // The optimum stands at column 20, and the plot ends at three times as much.
  const bar = "#".repeat(Math.min(60, Math.round((20 * mean) / expected))).padEnd(20);
  console.log(
    `${String(round * EPISODES).padStart(8)} ${mean.toFixed(2).padStart(7)} ${bar.slice(0, 20)}|${bar.slice(20)}`,
  );
}
