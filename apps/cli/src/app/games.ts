import type { Command } from "commander";
import type { Shell } from "../command/shell.js";

interface TopCommand {
  name: string;
  summary: string;
  /** Loads the function that gives the command its subcommands, options and action. */
  load(): Promise<{ define(command: Command, shell: Shell): void }>;
}

/** Each game loads only when it is chosen, which keeps start-up quick. */
export const TOP_COMMANDS: readonly TopCommand[] = [
  {
    name: "agar",
    summary: "Agar: team battles of cells, in real time",
    load: () => import("../games/agar/commands/command.js"),
  },
  {
    name: "rope",
    summary: "Game of the Rope: a tug of war among 13 entities",
    load: () => import("../games/rope/commands/command.js"),
  },
  { name: "race", summary: "Racetrack: the pen-and-paper vector race", load: () => import("../games/race/command.js") },
  { name: "serve", summary: "host Agar and Rope rooms for others", load: () => import("./serve.js") },
  { name: "join", summary: "play or watch on a server", load: () => import("./join.js") },
];
