import { type Field, listRoomFields, makeRoomRequest } from "@arcade/play/lobby";
import type { Game, RoomRequest } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { signal } from "@preact/signals";
import * as v from "valibot";
import { readJson, writeText } from "../common/storage.js";

const KEY = "arcade-setup-1";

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

/** The form for a new game. The browser remembers its answers. */
export class Setup {
  readonly answers = signal<Answers>(readJson("browser", KEY, v.record(v.string(), v.string())) ?? {});

  get game(): Game {
    return GAMES.find((game) => game === this.answers.value.Game) ?? GAMES[0];
  }

  choose(label: string, value: string): void {
    this.answers.value = { ...this.answers.value, [label]: value };
    writeText("browser", KEY, JSON.stringify(this.answers.value));
  }
}
