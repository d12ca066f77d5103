import { describeDaily, toLocalDate } from "@arcade/play/profile";
import { CAR_COLORS } from "@arcade/play/race";
import { Cell, cellAt, drawDailyTrack, generateTrack, parseTrack, type Track } from "@arcade/racetrack";
import { flagChoices, type MenuEntry, type TextOption } from "../../../menu/entry.js";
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

const TRACK: TextOption = { label: "Track", placeholder: "pick it from a list", args: (track) => [track] };
const FOLDER: TextOption = {
  label: "Your folder",
  placeholder: "the current one",
  kept: "choice",
  args: (folder) => ["--dir", folder],
};

const RACE_ENTRY: MenuEntry = {
  title: "Racetrack",
  about: "The pen-and-paper vector race. Your speed changes by one a turn, so brake before the bend.",
  drawPicture: drawRace,
  command: ["race", "play"],
  options: [TRACK, FOLDER, { label: "Round limit", choices: flagChoices("--max-rounds", [1000, 100, 10000]) }],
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

const HALF_BLOCKS = " ▀▄█";

/** A track's road, shrunk to the area. */
function drawRoad(canvas: Canvas, area: Area, track: Track): void {
  const [across, down] = [track.width / area.width, track.height / area.height / 2];
  const isRoad = (x: number, y: number): number =>
    Number(cellAt(track, Math.floor((x + 0.5) * across), Math.floor((y + 0.5) * down)) !== Cell.Wall);
  for (let y = 0; y < area.height; y++) {
    for (let x = 0; x < area.width; x++) {
      canvas.put(area.x + x, area.y + y, HALF_BLOCKS[isRoad(x, 2 * y) + 2 * isRoad(x, 2 * y + 1)], THEME.dim);
    }
  }
}

function drawCircuit(canvas: Canvas, area: Area): void {
  drawRoad(canvas, area, generateTrack({ seed: 4, width: area.width * 2, height: area.height * 4 }));
}

/** Drawing a daily track takes a search, so it is done once and not for each key. */
let daily: { date: string; track: Track } | undefined;

function drawDaily(canvas: Canvas, area: Area): void {
  const date = toLocalDate(new Date());
  if (daily?.date !== date) daily = { date, track: drawDailyTrack(date) };
  drawRoad(canvas, area, daily.track);
}

const DAILY_ENTRY: MenuEntry = {
  title: "Daily track",
  about: "Racetrack, alone on today's track: finish in as few moves as you can, and send friends your result.",
  describeStanding: (profile) => describeDaily(profile, toLocalDate(new Date())),
  drawPicture: drawDaily,
  command: ["race", "play", "daily", "--alone"],
  options: [],
  keys: RACE_ENTRY.keys,
};

const TRIAL_ENTRY: MenuEntry = {
  title: "Time trial",
  about: "Racetrack alone, for medals against the best possible lap. Your best run is the ghost to beat.",
  drawPicture: drawRace,
  command: ["race", "play", "--alone"],
  options: [TRACK, FOLDER],
  keys: RACE_ENTRY.keys,
};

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

export const MENU_ENTRIES = [DAILY_ENTRY, TRIAL_ENTRY, RACE_ENTRY, GENERATE_ENTRY];
