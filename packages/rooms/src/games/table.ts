import type { GameTable } from "../room/game.js";
import { hostAgar } from "./agar/agar-room.js";
import { hostRace } from "./race/race-room.js";
import { hostRope } from "./rope/rope-room.js";

/** Every game. To load only one, import its own entry instead. */
export const GAME_MODULES: GameTable = { agar: hostAgar(), rope: hostRope(), race: hostRace() };
