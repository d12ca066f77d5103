// A coach for the Game of the Rope, who rests the best contestants until they can win a trial or must save the game.
//
//   arcade rope --coach1 rope-coach.mjs
//   arcade rope tournament --coaches rope-coach.mjs,strongest

const ranked = (team) => team.toSorted((a, b) => b.strength - a.strength);
const pull = (trio) => trio.reduce((sum, { strength }) => sum + strength, 0);

/** @type {import("@arcade/rope-sim").Coach} */
export default function coach({ side, team, opponents, position, settings }) {
  const best = ranked(team).slice(0, 3);
  const weakest = ranked(team).slice(2);
  const theirPull = pull(ranked(opponents).slice(0, 3));
  if (pull(best) > theirPull) return best;

  // Team 1 pulls the mark toward negative positions.
  const behind = side === 1 ? position : -position;
  const costOfRest = Math.ceil((theirPull - pull(weakest)) / settings.strengthPerUnit);
  return behind + costOfRest < settings.knockOut ? weakest : best;
}
