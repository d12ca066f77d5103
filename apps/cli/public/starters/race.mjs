// A Racetrack bot: of the moves after which it can still stop, it takes the one that ends nearest to the finish.
// To do better, look further ahead, or plan a whole route. docs/reference/bot-messages.md describes the race that it is given.

/** @type {import("@arcade/racetrack").Move[]} */
const MOVES = ["UP_LEFT", "UP", "UP_RIGHT", "LEFT", "NONE", "RIGHT", "DOWN_LEFT", "DOWN", "DOWN_RIGHT"];
const ROAD = 0;
/** The kinds of cell on the finish line, and the ways that they point. */
const ARROWS = { 2: [1, 0], 3: [-1, 0], 4: [0, 1], 5: [0, -1] };
/** More than any distance. */
const LAP = 1e6;

/**
 * Each cell's distance to the finish, by walking the lap backwards from the line.
 * @type {(track: import("@arcade/racetrack").Track) => Map<number, number>}
 */
function measure({ width, cells }) {
  const distances = new Map();
  const queue = [...cells].flatMap((kind, index) => {
    const arrow = ARROWS[kind];
    return arrow ? [[(index % width) - arrow[0], Math.floor(index / width) - arrow[1], 1]] : [];
  });
  for (const [x, y, steps] of queue) {
    const index = y * width + x;
    if (x < 0 || x >= width || cells[index] !== ROAD || distances.has(index)) continue;
    distances.set(index, steps);
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) queue.push([x + dx, y + dy, steps + 1]);
  }
  return distances;
}

/** One file may drive many races. @type {WeakMap<object, Map<number, number>>} */
const distancesByTrack = new WeakMap();

/** @type {import("@arcade/racetrack").Strategy} */
export default function drive(race) {
  const { track } = race;
  const distances = distancesByTrack.get(track) ?? measure(track);
  distancesByTrack.set(track, distances);

  /** Less is better. @type {(move: import("@arcade/racetrack").Move) => number} */
  const cost = (move) => {
    const { x, y, crossings } = race.preview(move);
    const risk = { finish: -9, safe: 0, doomed: 9, crash: 99 }[race.outlook(move)];
    return (distances.get(y * track.width + x) ?? LAP) + (risk - crossings) * LAP;
  };
  return MOVES.reduce((best, move) => (cost(move) < cost(best) ? move : best));
}
