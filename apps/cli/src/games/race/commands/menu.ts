import { CAR_COLORS } from "@arcade/play/race";
import { Cell, cellAt, generateTrack, parseTrack } from "@arcade/racetrack";
import { flagChoices, type MenuEntry } from "../../../menu/entry.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { Board } from "../screens/board.js";

const PICTURE = `
##########################
###     >          a   ###
#       >      b         #
#    ################    #
#                        #
###                    ###
##########################`;

/** The x of the cells on which each car of the picture landed as it sped up. */
const LANDINGS = [
  [9, 10, 12, 15],
  [9, 10, 12],
];

function drawRace(canvas: Canvas, area: Area): void {
  const track = parseTrack(PICTURE);
  const board = new Board(track);
  board.fit(area);
  board.drawGround(canvas);
  for (const [index, car] of track.cars.entries()) {
    for (const x of LANDINGS[index]) board.mark(canvas, { x, y: car.y }, "•", { fg: CAR_COLORS[index] });
    board.mark(canvas, car, car.id, { fg: THEME.background, bg: CAR_COLORS[index], bold: true });
  }
}

const RACE_ENTRY: MenuEntry = {
  title: "Racetrack",
  about: "The pen-and-paper vector race. Your speed changes by one a turn, so brake before the bend.",
  drawPicture: drawRace,
  command: ["race", "play"],
  options: [
    { label: "Track", placeholder: "pick it from a list", args: (track) => [track] },
    { label: "Your folder", placeholder: "the current one", args: (folder) => ["--dir", folder] },
    { label: "Round limit", choices: flagChoices("--max-rounds", [1000, 100, 10000]) },
  ],
  keys: [
    ["1-9 ←↑↓→", "pick a move"],
    ["Enter", "play it"],
    ["u", "undo"],
    ["h", "hint"],
    ["g", "ghost"],
    ["wasd", "look round"],
    ["q", "leave"],
  ],
};

/** A cell of the picture's circuit for every so many of the track's. */
const SHRINK = 2;
const HALF_BLOCKS = " ▀▄█";

function drawCircuit(canvas: Canvas, area: Area): void {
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
  drawPicture: drawCircuit,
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
