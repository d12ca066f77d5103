import type { Game } from "@arcade/protocol";
import type { TopCommand } from "../command/top-command.js";
import type { MenuEntry } from "../menu/entry.js";
import type { OnlineGames } from "../online/room-game.js";

interface GameEntry extends TopCommand {
  loadMenu(): Promise<{ MENU_ENTRIES: readonly MenuEntry[] }>;
}

/** Every game, by its command's name. Each part loads only when it is chosen, which keeps start-up quick. */
export const GAMES: Readonly<Record<Game, GameEntry>> & OnlineGames = {
  agar: {
    summary: "Agar: team battles of cells, in real time",
    loadCommand: () => import("./agar/commands/command.js"),
    loadMenu: () => import("./agar/commands/menu.js"),
    loadRoom: () => import("./agar/screens/online-game.js"),
  },
  rope: {
    summary: "Game of the Rope: a tug of war among 13 entities",
    loadCommand: () => import("./rope/commands/command.js"),
    loadMenu: () => import("./rope/commands/menu.js"),
    loadRoom: () => import("./rope/screens/online-game.js"),
  },
  race: {
    summary: "Racetrack: the pen-and-paper vector race",
    loadCommand: () => import("./race/commands/command.js"),
    loadMenu: () => import("./race/commands/menu.js"),
    loadRoom: () => import("./race/screens/online-game.js"),
  },
};
