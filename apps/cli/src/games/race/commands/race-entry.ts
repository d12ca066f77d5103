import { parseTrack } from "@arcade/racetrack";
import { flagChoices, type MenuEntry } from "../../../menu/entry.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { THEME } from "../../../terminal/color.js";
import { Board } from "../screens/board.js";
import { CAR_COLORS } from "../../../../../../packages/play/src/race/colors.js";

const SCENE = `
##########################
###     >          a   ###
#       >      b         #
#    ################    #
#                        #
###                    ###
##########################`;

/** The x of the cells on which each car of the scene landed as it sped up. */
const LANDINGS = [
  [9, 10, 12, 15],
  [9, 10, 12],
];

function drawPicture(canvas: Canvas, area: Area): void {
  const track = parseTrack(SCENE);
  const board = new Board(track);
  board.fit(area);
  board.drawGround(canvas);
  for (const [index, car] of track.cars.entries()) {
    for (const x of LANDINGS[index]) board.mark(canvas, { x, y: car.y }, "•", { fg: CAR_COLORS[index] });
    board.mark(canvas, car, car.id, { fg: THEME.background, bg: CAR_COLORS[index], bold: true });
  }
}

export const RACE_ENTRY: MenuEntry = {
  title: "Racetrack",
  about: "The pen-and-paper vector race. Your speed changes by one a turn, so brake before the bend.",
  drawPicture,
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
