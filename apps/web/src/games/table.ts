import type { JoinedRoom } from "@arcade/play/common";
import type { Game } from "@arcade/protocol";
import { mountAgar } from "./agar/index.js";
import { mountRope } from "./rope/index.js";

/** Each game's view of a room: it is shown in `root`, and returns the function that takes it away. */
export const GAME_VIEWS: Readonly<Record<Game, (root: HTMLElement, room: JoinedRoom) => () => void>> = {
  agar: mountAgar,
  rope: mountRope,
};
