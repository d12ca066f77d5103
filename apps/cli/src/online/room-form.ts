import { checkRoomRequest, type Field, GAME_OFFERS, listRoomFields, makeRoomRequest } from "@arcade/play/lobby";
import { type ProfileKeeper, rememberChoices } from "@arcade/play/profile";
import type { Game, RoomRequest } from "@arcade/protocol";
import type { ChoiceOption } from "../menu/entry.js";
import { Form } from "../menu/form.js";
import { drawKeyBar, type KeyHint } from "../terminal/bars.js";
import { THEME } from "../terminal/color.js";
import type { Terminal } from "../terminal/terminal.js";
import { wrap } from "../terminal/text.js";

const KEYS: KeyHint[] = [
  ["↑↓", "option"],
  ["←→", "change"],
  ["Enter", "create"],
  ["Esc", "back"],
];

/** A row goes round its choices from the first, so that is the initial one. */
function toOption({ label, choices, initial }: Field): ChoiceOption {
  const first = choices.findIndex(({ value }) => value === initial);
  const turned = [...choices.slice(first), ...choices.slice(0, first)];
  return { label, choices: turned.map(({ label, value }) => ({ label, args: [value] })) };
}

/** Asks how a new room should be, starting from the last one. Resolves to null when the person backs out. */
export function askForRoom(terminal: Terminal, game: Game, keeper?: ProfileKeeper): Promise<RoomRequest | null> {
  const fields = listRoomFields(game);
  const form = new Form({ command: [], options: fields.map(toOption) }, keeper && { keeper, prefix: `lobby/${game}/` });
  form.enter();
  return terminal.show<RoomRequest | null>(({ finish }) => ({
    overlay: true,
    draw(canvas) {
      const box = canvas.middle(56, fields.length + 7);
      const focus = form.focus ?? 0;
      const problem = checkRoomRequest(makeRoomRequest(game, form.command));
      const hint = problem ?? fields[focus].choices.find(({ value }) => value === form.command[focus])?.help ?? "";
      canvas.box(box, `New room: ${GAME_OFFERS[game].shortTitle}`);
      form.draw(canvas, box.x + 2, box.y + 2, box.width - 4);
      wrap(hint, box.width - 8).forEach((line, index) => {
        canvas.text(box.x + 4, box.y + fields.length + 3 + index, line, { fg: problem ? THEME.bad : THEME.dim });
      });
      drawKeyBar(canvas, KEYS);
    },
    key(key) {
      if (key.name === "enter") {
        const request = makeRoomRequest(game, form.command);
        if (checkRoomRequest(request)) return;
        void keeper?.save(rememberChoices(form.choices));
        finish(request);
      } else if (key.name === "escape" || key.name === "q") finish(null);
      else if (key.name === "tab") form.key({ name: "down", text: "" });
      else if (key.name === "shift-tab") form.key({ name: "up", text: "" });
      else form.key(key);
    },
    mouse: (mouse) => form.mouse(mouse),
  }));
}
