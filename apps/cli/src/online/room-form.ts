import type { Game, RoomRequest } from "@arcade/protocol";
import { AGAR_ROOM, coachOf, durationOf } from "@arcade/protocol/internal";
import { COACHES } from "@arcade/rope-sim";
import type { ChoiceOption } from "../menu/entry.js";
import { Form } from "../menu/form.js";
import { drawKeyBar, type KeyHint } from "../terminal/bars.js";
import { THEME } from "../terminal/color.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";
import { GAME_NAMES } from "./lobby-list.js";

const FREE_FOR_ALL = "free-for-all";
const PERSON = "a person";
const PRIVATE = "only people with the link";

const KEYS: KeyHint[] = [
  ["↑↓", "option"],
  ["←→", "change"],
  ["Enter", "create"],
  ["Esc", "back"],
];

/** A row that answers with its chosen value. The first is the default. */
function row<Value>(label: string, values: readonly Value[], show: (value: Value) => string = String): ChoiceOption {
  return { label, choices: [...new Set(values)].map((value) => ({ label: show(value), args: [String(value)] })) };
}

interface RoomForm {
  options: readonly ChoiceOption[];
  request(answers: readonly string[]): RoomRequest;
  /** A line of help for the row that is being edited. */
  help(answers: readonly string[], focus: number): string;
}

const FORMS: Record<Game, RoomForm> = {
  agar: {
    options: [
      row("Seats", [AGAR_ROOM.seats.default, 20, 50, 100, 2, 4, 6]),
      row("Teams", [AGAR_ROOM.teams.default, 3, 4, 6, 8, FREE_FOR_ALL]),
      row("Round", [AGAR_ROOM.seconds.default, 600, 1200, 60, 120], durationOf),
    ],
    request: ([seats, teams, seconds]) => ({
      game: "agar",
      seats: Number(seats),
      seconds: Number(seconds),
      ...(teams === FREE_FOR_ALL ? { freeForAll: true } : { teams: Number(teams) }),
    }),
    help: () => "Bots take the seats that people leave free.",
  },
  rope: {
    options: [row("Coach 1", [PERSON, ...Object.keys(COACHES)]), row("Coach 2", [...Object.keys(COACHES), PERSON])],
    request: ([first, second]) => ({ game: "rope", coaches: [coachOf(first), coachOf(second)] }),
    help(answers, focus) {
      const coach = coachOf(answers[focus]);
      if (coach === "human") return "You take the first seat for a person. A second one waits for a friend.";
      return `The computer: ${COACHES[coach].description}.`;
    },
  },
};

/** Asks how a new room should be. Resolves to null when the person backs out. */
export function askForRoom(terminal: Terminal, game: Game): Promise<RoomRequest | null> {
  const { options, request, help } = FORMS[game];
  const form = new Form({ command: [], options: [...options, row("Open to", ["everyone", PRIVATE])] });
  form.enter();
  return terminal.show<RoomRequest | null>(({ finish }) => ({
    overlay: true,
    draw(canvas) {
      const box = canvas.middle(56, options.length + 8);
      const focus = form.focus ?? 0;
      const hint = focus < options.length ? help(form.command, focus) : "A private room is left out of the list.";
      canvas.box(box, `New room: ${GAME_NAMES[game]}`);
      form.draw(canvas, box.x + 2, box.y + 2, box.width - 4);
      wrap(hint, box.width - 8).forEach((line, index) => {
        canvas.text(box.x + 4, box.y + options.length + 4 + index, line, { fg: THEME.dim });
      });
      drawKeyBar(canvas, KEYS);
    },
    key(key) {
      if (key.name === "enter") finish({ ...request(form.command), private: form.command.includes(PRIVATE) });
      else if (key.name === "escape" || key.name === "q") finish(null);
      else if (key.name === "tab") form.key({ name: "down", text: "" });
      else if (key.name === "shift-tab") form.key({ name: "up", text: "" });
      else form.key(key);
    },
    mouse: (mouse) => form.mouse(mouse),
  }));
}
