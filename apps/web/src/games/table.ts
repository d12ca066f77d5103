import type { JoinedRoom } from "@arcade/play/common";
import type { Game, RoomRequest } from "@arcade/protocol";
import type { LoopbackOptions } from "@arcade/rooms";
import type { ComponentType } from "preact";
import { loadStyle } from "../common/load-style.js";

interface GameViewProps {
  readonly room: JoinedRoom;
  readonly local: boolean;
  /** Starts a game against the computer anew, with some fields of its set-up changed. */
  restart(changed: Readonly<Record<string, string>>): void;
}

/** What a game's folder exports. */
export interface GameModule {
  /** Fills its box, and stays mounted for a whole stay in a room. */
  readonly GameView: ComponentType<GameViewProps>;
  /** The content of its help sheet. */
  readonly Help: ComponentType;
  /** What it adds to the pause sheet of a game against the computer. */
  readonly Paused?: ComponentType;
}

/** What a loopback needs to run a game's room. */
export type RoomCode = LoopbackOptions["games"];

/** A game's code, each part fetched when it is first asked for. */
interface GamePage {
  loadView(): Promise<GameModule>;
  loadRoom(): Promise<RoomCode>;
  /** Why a set-up cannot be played against the computer, if it cannot. */
  checkSolo?(request: RoomRequest): string | null;
}

export const GAME_PAGES: Readonly<Record<Game, GamePage>> = {
  agar: {
    loadView: async () => (await Promise.all([import("./agar/index.js"), loadStyle("agar.css")]))[0],
    loadRoom: async () => ({ agar: (await import("./agar/solo.js")).hostRecorded }),
  },
  rope: {
    loadView: () => import("./rope/index.js"),
    loadRoom: async () => ({ rope: (await import("@arcade/rooms/rope")).hostRope }),
    checkSolo: (request) =>
      request.game === "rope" && request.coaches?.every((coach) => coach === "human")
        ? "To play the computer, give one of the coaches a strategy."
        : null,
  },
  race: {
    // Its own pages come along, so that they too are there if the server goes.
    loadView: async () => (await Promise.all([import("./race/index.js"), import("./race/pages.js")]))[0],
    loadRoom: async () => ({ race: (await import("@arcade/rooms/race")).hostRace }),
  },
};
