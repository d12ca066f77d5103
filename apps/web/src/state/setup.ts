import { type Field, listRoomFields, makeRoomRequest } from "@arcade/play/lobby";
import { rememberChoices } from "@arcade/play/profile";
import type { Game, RoomRequest } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { computed } from "@preact/signals";
import { keeper, profile } from "../common/profile.js";

const PREFIX = "lobby/";

/** What was chosen, by each field's label. */
export type Answers = Readonly<Record<string, string>>;

/** One answer for each field: the one given if the field offers it, or else its first value. */
export function listAnswers(fields: readonly Field[], answers: Answers): string[] {
  return fields.map(({ label, choices, initial }) =>
    choices.some(({ value }) => value === answers[label]) ? answers[label] : initial,
  );
}

export function makeRequest(game: Game, answers: Answers): RoomRequest {
  return makeRoomRequest(game, listAnswers(listRoomFields(game), answers));
}

/** The form for a new game. The profile remembers its answers. */
export class Setup {
  readonly answers = computed((): Answers => {
    const own = Object.entries(profile.value.choices).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
  });

  get game(): Game {
    return GAMES.find((game) => game === this.answers.value.Game) ?? GAMES[0];
  }

  choose(label: string, value: string): void {
    void keeper.save(rememberChoices({ [PREFIX + label]: value }));
  }
}
