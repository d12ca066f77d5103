import type { Game, RoomRequest } from "@arcade/protocol";
import { AGAR_ROOM } from "@arcade/protocol/internal";
import { count } from "../common/index.js";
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

/** Why a room that a server would make is no good to play in, or null. */
export function checkRoomRequest(request: RoomRequest): string | null {
  if (request.game !== "agar") return null;
  if (request.freeForAll) return request.together ? "People cannot share a team in free-for-all. Choose teams." : null;
  const { seats = AGAR_ROOM.seats.default, teams = AGAR_ROOM.teams.default } = request;
  if (teams <= seats) return null;
  return `${teams} teams do not fit in ${count(seats, "seat")}. Add seats, or choose ${seats > 1 ? "fewer teams" : "free-for-all"}.`;
}
