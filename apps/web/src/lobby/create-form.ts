import { type Field, GAME_OFFERS, listRoomFields, makeRoomRequest } from "@arcade/play/lobby";
import type { RoomRequest } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { el } from "../common/dom.js";

function select({ label, choices, initial }: Field): HTMLElement {
  const options = choices.map(({ value, label }) => el("option", { value, selected: value === initial }, label));
  return el("label", { class: "field" }, el("span", {}, label), el("select", {}, ...options));
}

/** The form that makes a room. */
export function createForm(create: (room: RoomRequest) => void): HTMLFormElement {
  const choices = GAMES.map((value) => ({ value, label: GAME_OFFERS[value].title }));
  const picker = select({ label: "Game", choices, initial: GAMES[0] });
  const sets = GAMES.map((game, index) => el("fieldset", { hidden: index > 0 }, ...listRoomFields(game).map(select)));
  const form = el(
    "form",
    { class: "card create" },
    el("h2", {}, "Make a room"),
    picker,
    ...sets,
    el("button", {}, "Create room"),
  );
  const chosen = (): number => picker.querySelector("select")?.selectedIndex ?? 0;
  picker.addEventListener("change", () => {
    for (const [index, set] of sets.entries()) set.hidden = index !== chosen();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const answers = [...sets[chosen()].querySelectorAll("select")].map(({ value }) => value);
    create(makeRoomRequest(GAMES[chosen()], answers));
  });
  return form;
}
