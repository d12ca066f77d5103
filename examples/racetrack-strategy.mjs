// A Racetrack strategy that looks one move ahead. It drives a lap alone, and is compared with the best possible.
//
//   node racetrack-strategy.mjs             # on a generated circuit
//   node racetrack-strategy.mjs track.txt   # or on a track of yours

import { readFileSync } from "node:fs";
import { formatTrack, generateTrack, isFinish, MOVES, parseTrack, Race, solve, step } from "@arcade/racetrack";

const keyOf = ({ x, y }) => `${x},${y}`;

/** Each cell's distance to the finish, found by walking the lap backwards from the line, a cell at a time. */
function distancesOn(track) {
  const distances = new Map();
  const queue = [...track.cells.keys()]
    .filter((index) => isFinish(track.cells[index]))
    .map((index) => ({ x: index % track.width, y: Math.floor(index / track.width), crossings: 0, distance: 0 }));
  for (const from of queue) {
    for (const move of MOVES) {
      const to = step(track, { ...from, vx: 0, vy: 0 }, move);
      // Leaving the line against its arrow counts -1, so this keeps the walk going the wrong way round.
      if (to.outcome !== "moved" || to.crossings !== -1 || distances.has(keyOf(to))) continue;
      distances.set(keyOf(to), from.distance + 1);
      queue.push({ ...to, distance: from.distance + 1 });
    }
  }
  return distances;
}

/**
 * Of the moves after which the car can still stop, takes the one that ends nearest to the finish.
 * @returns {import("@arcade/racetrack").Strategy}
 */
function greedyOn(track) {
  const distances = distancesOn(track);
  return (race) => {
    // The line itself is further than any cell. A car that still owes the crossing that begins its lap is further yet.
    const distanceTo = (landing) =>
      (distances.get(keyOf(landing)) ?? distances.size) - landing.crossings * distances.size;
    const distanceAfter = (move) => distanceTo(race.preview(move));
    const safe = MOVES.filter((move) => race.outlook(move) === "safe");
    const [nearest = "NONE"] = safe.toSorted((a, b) => distanceAfter(a) - distanceAfter(b));
    return MOVES.find((move) => race.outlook(move) === "finish") ?? nearest;
  };
}

const [file] = process.argv.slice(2);
const whole = file ? parseTrack(readFileSync(file)) : generateTrack({ seed: 7 });
const track = { ...whole, cars: whole.cars.slice(0, 1) };

const race = new Race(track);
const greedy = greedyOn(track);
while (!race.result) race.play(greedy(race));

const trail = race.current.history.map(({ x, y }) => ({ id: "o", x, y }));
console.log(formatTrack(track, [...trail, ...track.cars]));
console.log(race.result.kind === "finish" ? `Finished in ${race.result.turns} moves.` : "Did not finish.");
console.log(`The fewest possible: ${solve(track).route?.length ?? "there is no route"}.`);
