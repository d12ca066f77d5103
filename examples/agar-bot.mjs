// An Agar bot that runs from what can eat it, and otherwise goes for the best meal in sight.
//
//   arcade agar --bot agar-bot.mjs                               # play against it
//   arcade agar simulate --bot agar-bot.mjs --ffa --level easy   # or see how it does, at full speed

/** How near a threat's rim may come, in board units. */
const SAFE_GAP = 25;

/** @type {import("@arcade/agar-engine").Bot} */
export default function bot({ camera, player, cells, food, boardSize, settings }) {
  // The camera is centred on the bot, and an action points from there.
  const toward = ({ x, y }) => ({ dx: x - camera.x, dy: y - camera.y });
  const distance = ({ x, y }) => Math.hypot(x - camera.x, y - camera.y);
  const gap = (cell) => distance(cell) - Math.sqrt(cell.size / Math.PI);

  const mySize = Math.min(...cells.filter((cell) => cell.owner === player.id).map((cell) => cell.size));
  const opponents = cells.filter((cell) => cell.team !== player.team);
  const threats = opponents.filter((cell) => mySize < cell.size * settings.preyShare);
  const prey = opponents.filter((cell) => cell.size < mySize * settings.preyShare);

  const [threat] = threats.toSorted((a, b) => gap(a) - gap(b));
  if (threat && gap(threat) < SAFE_GAP) return { dx: camera.x - threat.x, dy: camera.y - threat.y };

  // Smaller cells are faster, so only a near one is worth a chase.
  const worth = (meal) => Math.sqrt(meal.size) / (1 + distance(meal) ** 2);
  const [meal] = [...food, ...prey].toSorted((a, b) => worth(b) - worth(a));
  return toward(meal ?? { x: boardSize / 2, y: boardSize / 2 });
}
