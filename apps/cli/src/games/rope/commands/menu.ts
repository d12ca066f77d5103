import { countResults, describeLadder, describeTally, LADDER, type Profile } from "@arcade/play/profile";
import { MODES } from "@arcade/rope-sim/node";
import { flagChoices, type MenuEntry } from "../../../menu/entry.js";
import type { Area, Canvas } from "../../../terminal/canvas.js";
import { Pixels } from "../screens/pixels.js";
import { FIELD_COLORS, PULLER, TEAM_PALETTES } from "../screens/sprites.js";

function drawPicture(canvas: Canvas, area: Area): void {
  const pixels = new Pixels(area, 1);
  const [mark, ground] = [(area.width >> 1) - 1, area.height * 2 - 2];
  canvas.fill(area, { bg: FIELD_COLORS.grass });
  for (let x = 1; x < area.width - 2; x++) pixels.rect(x, ground - 5, 1, 1, FIELD_COLORS.rope[(x >> 1) & 1]);
  pixels.rect(mark, ground - 6, 1, 3, FIELD_COLORS.mark);
  for (const distance of [7, 14, 21]) {
    pixels.figure(PULLER.heave, TEAM_PALETTES[0], mark - distance, ground);
    pixels.figure(PULLER.lean, TEAM_PALETTES[1], mark + distance, ground, true);
  }
  pixels.paint(canvas);
}

const RUNGS = LADDER.map((name, index) => ({
  label: name,
  args: ["--coach2", name],
  describe: (profile: Profile) =>
    `${index + 1}/${LADDER.length}: ${describeTally(countResults(profile, `rope/${name}`))}`,
}));

export const MENU_ENTRIES: MenuEntry[] = [
  {
    title: "Game of the Rope",
    about: "A tug of war. Pick three of five for each trial: pulling tires them, and the bench restores them.",
    describeStanding: describeLadder,
    drawPicture,
    command: ["rope", "play"],
    options: [
      {
        label: "Coach 1",
        choices: ["human", ...LADDER].map((name) => ({ label: name, args: ["--coach1", name] })),
      },
      { label: "Coach 2", choices: [...RUNGS, { label: "human", args: ["--coach2", "human"] }] },
      { label: "Mode", choices: flagChoices("--mode", Object.keys(MODES)) },
      {
        label: "Rules",
        choices: [
          { label: "standard", args: [] },
          { label: "unit shift", args: ["--shift", "unit"] },
          { label: "stop at 2-0", args: ["--stop-when-decided"] },
          { label: "unit, stop at 2-0", args: ["--shift", "unit", "--stop-when-decided"] },
        ],
      },
      { label: "Seed", placeholder: "random", args: (text) => ["--seed", text] },
    ],
    keys: [
      ["1-5", "pick"],
      ["Enter", "send them"],
      ["Space", "pause"],
      ["←→", "step"],
      ["+-", "speed"],
      ["s", "skip ahead"],
      ["q", "leave"],
    ],
  },
];
