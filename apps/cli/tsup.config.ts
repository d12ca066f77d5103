import { defineConfig } from "tsup";
import { notices } from "../../tools/config/third-party-notices.js";
import { program, ropeEntries, site } from "../../tools/config/tsup-base.js";

export default defineConfig([
  {
    ...program,
    entry: {
      arcade: "src/arcade.ts",
      "tournament-worker": "src/games/agar/commands/tournament-worker.ts",
      "explore-worker": "src/games/rope/teaching/explore-worker.ts",
    },
    publicDir: "public",
    esbuildPlugins: [notices],
    clean: ["!rope-*.js", "!*search-worker.js", "!bot-host.js", "!web/**"],
  },
  // A match loads these up to 18 times, and a cancelled search loads its thread again.
  // So each is one small file that shares no chunk with the command.
  {
    ...program,
    entry: {
      ...ropeEntries,
      "bot-host": "src/bots/bot-host.ts",
      "search-worker": "src/games/race/setup/search-worker.ts",
      "room-search-worker": "src/games/race/setup/room-search-worker.ts",
    },
    clean: false,
    splitting: false,
    minify: true,
    esbuildPlugins: [notices],
  },
  site("dist/web"),
]);
