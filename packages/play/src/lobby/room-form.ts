import type { Game, RoomRequest } from "@arcade/protocol";
import { type Field, GAME_OFFERS } from "./games.js";

const ACCESS: Field = {
  label: "Open to",
  initial: "public",
  choices: [
    { value: "public", label: "everyone" },
    { value: "private", label: "only by link", help: "A private room is left out of the list." },
  ],
};

/** The questions for a new room of this game. */
export function listRoomFields(game: Game): readonly Field[] {
  return [...GAME_OFFERS[game].fields, ACCESS];
}

/** The room that the answers to those questions ask for. */
export function makeRoomRequest(game: Game, answers: readonly string[]): RoomRequest {
  return { ...GAME_OFFERS[game].request(answers), private: answers.at(-1) === "private" };
}
