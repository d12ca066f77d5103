// An Agar bot that keeps clear of danger, and otherwise goes for the best safe meal in sight. It never splits or throws.
//
//   arcade agar --bot agar-bot.mjs                               # play against it
//   arcade agar simulate --bot agar-bot.mjs --ffa --level easy   # or see how it does, at full speed

/** Board units to keep from the rim of a larger cell, and from a spike. */
const THREAT_GAP = 20;
const SPIKE_GAP = 5;
/** Smaller cells are faster, so most chases fail. */
const CATCH_CHANCE = 0.1;
/** Board units added to every way, so that a crumb at hand does not outweigh a meal a little further off. */
const BASE_COST = 6;
/** Sixteen ways out, all round. */
const ANGLES = Array.from({ length: 16 }, (_, index) => (index * Math.PI) / 8);

const radius = ({ size }) => Math.sqrt(size / Math.PI);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const best = (things, score) => things.toSorted((a, b) => score(b) - score(a))[0];

/** @type {import("@arcade/agar-engine").Bot} */
export default function bot({ camera, player, cells, food, spikes, boardSize, settings }) {
  const mine = cells.filter((cell) => cell.owner === player.id);
  const me = best(mine, (cell) => cell.size);
  if (!me) return { dx: 0, dy: 0 };

  // An action points from the camera's centre.
  const toward = ({ x, y }) => ({ dx: x - camera.x, dy: y - camera.y });
  const canEat = (eater, meal) => meal.size < eater.size * settings.preyShare;

  // The edges keep a cell's centre off them, so some food in the corners is out of reach.
  const inset = radius(me) * (1 - settings.overhang);
  const clamp = (value) => Math.min(boardSize - inset, Math.max(inset, value));
  const onBoard = ({ x, y }) => ({ x: clamp(x), y: clamp(y) });

  const opponents = cells.filter((cell) => cell.team !== player.team);
  const threats = opponents.filter((cell) => canEat(cell, me));
  // A spike bursts only a cell that is large enough to eat it.
  const traps = spikes.filter((spike) => canEat(me, spike));
  const safety = (place) =>
    Math.min(
      ...threats.map((cell) => distance(cell, place) - radius(cell) - THREAT_GAP),
      ...traps.map((spike) => distance(spike, place) - radius(me) - SPIKE_GAP),
    );

  if (safety(me) < 0) {
    const wayOut = (angle) =>
      onBoard({ x: me.x + THREAT_GAP * Math.cos(angle), y: me.y + THREAT_GAP * Math.sin(angle) });
    return toward(best(ANGLES.map(wayOut), safety));
  }

  const prey = opponents
    .filter((cell) => canEat(me, cell))
    .map((cell) => ({ ...cell, size: cell.size * CATCH_CHANCE }));
  const meals = [...food, ...prey].filter((meal) => safety(meal) > 0 && distance(meal, onBoard(meal)) < radius(me));
  const worth = (meal) => meal.size / (BASE_COST + Math.max(0, distance(meal, me) - radius(me)));
  return toward(best(meals, worth) ?? { x: boardSize / 2, y: boardSize / 2 });
}
