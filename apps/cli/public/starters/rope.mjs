// A coach for the Game of the Rope: it sends the weakest three who are sure to win, and else rests the best.
// To do better, look at the mark and the trials that are left. docs/reference/bot-messages.md describes the view.

/** @typedef {import("@arcade/rope-sim").Member} Member */

/** @type {(trio: Member[]) => number} */
const pull = (trio) => trio.reduce((sum, { strength }) => sum + strength, 0);

/** @type {(team: readonly Member[]) => Member[][]} */
const listTrios = (team) =>
  team.flatMap((a, i) => team.slice(i + 1).flatMap((b, j) => team.slice(i + j + 2).map((c) => [a, b, c])));

/** @type {import("@arcade/rope-sim").Coach} */
export default function pick({ team, opponents }) {
  const toBeat = Math.max(...listTrios(opponents).map(pull));
  const trios = listTrios(team).sort((a, b) => pull(a) - pull(b));
  return trios.find((trio) => pull(trio) > toBeat) ?? trios[0];
}
