import type { Point } from "@arcade/agar-engine";
import { teamCoat } from "@arcade/play/agar";
import { cssColor } from "../../../common/dom.js";

/** A polygon within the unit circle, whose corners take these distances from the centre in turn. */
function polygon(corners: number, reaches: readonly number[] = [1], turn = 0): Point[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turn);
    const reach = reaches[corner % reaches.length];
    return { x: reach * Math.sin(angle), y: -reach * Math.cos(angle) };
  });
}

/** One for each team's colour: star, triangle, square, diamond, cross, hexagon, spark and wedge. */
const EMBLEMS = [
  polygon(10, [1, 0.48]),
  polygon(3),
  polygon(4, [0.95], 1 / 8),
  polygon(4, [1, 0.7]),
  polygon(12, [1, 0.42, 1], 1 / 24),
  polygon(6, [0.9]),
  polygon(8, [1, 0.35]),
  polygon(3, [1], 1 / 2),
];

/** The shape that tells a team apart without its colour. */
export function findEmblem(team: number): readonly Point[] {
  return EMBLEMS[team % EMBLEMS.length];
}

/** The variables `--team` and `--emblem`, for an element's style. */
export function makeTeamStyle(team: number): Record<string, string> {
  const corners = findEmblem(team).map(({ x, y }) => `${(50 + 50 * x).toFixed(1)}% ${(50 + 50 * y).toFixed(1)}%`);
  return { "--team": cssColor(teamCoat(team).body), "--emblem": `polygon(${corners.join()})` };
}
