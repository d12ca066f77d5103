import { type CellView, DEFAULT_SETTINGS, type FoodView } from "@arcade/agar-engine";
import { MODE_NAMES } from "@arcade/agar-engine/internal";
import { formatSize } from "@arcade/play/agar";
import { countResults } from "@arcade/play/profile";
import { flagChoices, type MenuEntry } from "../../../menu/entry.js";
import { type BoardContents, drawBoard } from "../screens/board.js";
import { PLAY_KEYS } from "../screens/match-screen.js";

/** One pixel of the picture to a board unit. */
const CAMERA = { x: 126, y: 107, width: 52, height: 14 };

const CELLS: CellView[] = [
  { id: 1, owner: 1, team: 0, name: "You", x: 120.5, y: 107, size: 85 },
  { id: 2, owner: 2, team: 1, name: "Rex", x: 106.5, y: 107, size: 120 },
  { id: 3, owner: 3, team: 2, name: "Pip", x: 133, y: 109, size: 22 },
];

const FOOD: FoodView[] = [
  [114, 101],
  [114, 112],
  [127, 102],
  [128, 112],
  [137, 101],
  [138, 112],
  [151, 100],
].map(([x, y], id) => ({ id, team: null, x: x + 0.5, y: y + 0.5, size: 1 }));

const SCENE: BoardContents = {
  boardSize: DEFAULT_SETTINGS.boardSize,
  settings: DEFAULT_SETTINGS,
  player: { id: 1, name: "You", team: 0, size: CELLS[0].size, rank: 2, respawnSeconds: null },
  cells: CELLS,
  spikes: [{ id: 4, x: 144.5, y: 107, size: 95 }],
  food: FOOD,
};

export const MENU_ENTRIES: MenuEntry[] = [
  {
    title: "Agar",
    about: "Eat, grow, split and keep off the spikes. The team that is largest when time is up wins.",
    describeStanding(profile) {
      const best = profile.sizes.at(0);
      return best ? `Best size ${formatSize(best.size)}. Rounds won: ${countResults(profile, "agar").won}.` : "";
    },
    drawPicture: (canvas, area) => drawBoard(canvas, area, SCENE, CAMERA),
    command: ["agar", "play"],
    options: [
      { label: "Name", placeholder: "You", kept: "name", args: (name) => ["--name", name] },
      {
        label: "Teams",
        choices: [...flagChoices("--teams", [2, 3, 4, 6, 8]), { label: "free-for-all", args: ["--ffa"] }],
      },
      { label: "Mode", choices: flagChoices("--mode", MODE_NAMES) },
      { label: "Bots", choices: flagChoices("--bots", [9, 19, 49, 99, 0, 1, 3, 5]) },
      { label: "Level", choices: flagChoices("--level", ["normal", "hard", "easy"]) },
      { label: "Seconds", choices: flagChoices("--seconds", [300, 600, 60, 120]) },
    ],
    keys: [...PLAY_KEYS, ["Clicks", "split, throw"], ["p", "pause"], ["q", "leave"]],
  },
];
