import type { RoomRequest } from "@arcade/protocol";
import { AGAR_ROOM, coachOf, durationOf, GAMES } from "@arcade/protocol/internal";
import { COACHES, type CoachName } from "@arcade/rope-sim";
import { el } from "../common/dom.js";
import { GAME_TITLES } from "../common/room-words.js";

const ROUND_SECONDS = [60, 120, 180, 300, 600, 900, 1800, 3600];
const FREE_FOR_ALL = "freeForAll";

function select(options: readonly (readonly [string | number, string])[], chosen: string | number): HTMLSelectElement {
  return el("select", {}, ...options.map(([value, text]) => el("option", { value, selected: value === chosen }, text)));
}

function field(label: string, control: HTMLElement): HTMLElement {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

function coachSelect(chosen: CoachName | "human"): HTMLSelectElement {
  return select(
    [["human", "A person"], ...Object.keys(COACHES).map((name) => [name, `Bot: ${name}`] as const)],
    chosen,
  );
}

/** The form that makes a room. */
export function createForm(create: (room: RoomRequest) => void): HTMLFormElement {
  const { min, max } = AGAR_ROOM.teams;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => [min + index, `${min + index} teams`] as const);
  const game = select(
    GAMES.map((name) => [name, GAME_TITLES[name]]),
    "agar",
  );
  const access = select(
    [
      ["public", "Anyone"],
      ["private", "Only by link"],
    ],
    "public",
  );
  const teams = select([...counts, [FREE_FOR_ALL, "Free for all"]], AGAR_ROOM.teams.default);
  const seconds = select(
    ROUND_SECONDS.map((length) => [length, durationOf(length)]),
    AGAR_ROOM.seconds.default,
  );
  const { default: value, ...range } = AGAR_ROOM.seats;
  const seats = el("input", { type: "number", required: true, value, ...range });
  const [first, second] = [coachSelect("human"), coachSelect("strongest")];
  const agar = el(
    "fieldset",
    {},
    field("Teams", teams),
    field("Length", seconds),
    field("Seats (bots take the free ones)", seats),
  );
  const rope = el("fieldset", { hidden: true }, field("Coach of team 1", first), field("Coach of team 2", second));
  const form = el(
    "form",
    { class: "card create" },
    el("h2", {}, "Make a room"),
    el("fieldset", {}, field("Game", game), field("Who can join", access)),
    agar,
    rope,
    el("button", {}, "Create room"),
  );

  function request(): RoomRequest {
    const common = { private: access.value === "private" };
    if (game.value === "rope")
      return { game: "rope", ...common, coaches: [coachOf(first.value), coachOf(second.value)] };
    const sides = teams.value === FREE_FOR_ALL ? { freeForAll: true } : { teams: Number(teams.value) };
    return { game: "agar", ...common, ...sides, seats: seats.valueAsNumber, seconds: Number(seconds.value) };
  }

  game.addEventListener("change", () => {
    rope.hidden = game.value !== "rope";
    agar.hidden = !rope.hidden;
    // A hidden field that is out of range would block the form without a word.
    agar.disabled = !rope.hidden;
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    create(request());
  });
  return form;
}
