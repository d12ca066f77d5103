import { Cell, cellAt, generateTrack } from "@arcade/racetrack";
import { flagChoices, type MenuEntry } from "../../../menu/entry.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { RACE_ENTRY } from "./race-entry.js";

/** A cell of the picture's circuit for every so many of the track's. */
const SHRINK = 2;
const HALF_BLOCKS = " ▀▄█";

function drawPicture(canvas: Canvas, area: Area): void {
  const track = generateTrack({ seed: 4, width: area.width * SHRINK, height: area.height * 2 * SHRINK });
  const isRoad = (x: number, y: number): number => Number(cellAt(track, x * SHRINK, y * SHRINK) !== Cell.Wall);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      canvas.put(area.x + x, area.y + y, HALF_BLOCKS[isRoad(x, 2 * y) + 2 * isRoad(x, 2 * y + 1)], THEME.dim);
    }
  }
}

const GENERATE_ENTRY: MenuEntry = {
  title: "New circuit",
  about: "Racetrack on a circuit that nobody has driven yet, drawn from a seed.",
  drawPicture,
  command: ["race", "generate", "--play"],
  options: [
    { label: "Size", choices: flagChoices("--size", ["76x18", "120x36", "200x60", "44x14"]) },
    { label: "Cars", choices: flagChoices("--cars", [2, 3, 4, 6, 9, 1]) },
    { label: "Seed", placeholder: "random", args: (seed) => ["--seed", seed] },
    { label: "Keep it as", placeholder: "no file; try tracks/mine.txt", args: (path) => ["--out", path] },
  ],
  keys: RACE_ENTRY.keys,
};

export const MENU_ENTRIES = [RACE_ENTRY, GENERATE_ENTRY];
