import { defineConfig } from "tsup";
import { directImports } from "../../tools/config/direct-imports.js";
import { globalProcess } from "../../tools/config/global-process.js";
import { notices } from "../../tools/config/third-party-notices.js";
import { program, ropeScripts, site } from "../../tools/config/tsup-base.js";

export default defineConfig([
  {
    ...program,
    entry: {
      arcade: "src/arcade.ts",
      "tournament-worker": "src/games/agar/commands/tournament-worker.ts",
      "explore-worker": "src/games/rope/teaching/explore-worker.ts",
    },
    publicDir: "public",
    removeNodeProtocol: false,
    esbuildPlugins: [notices, directImports, globalProcess],
    clean: ["!rope-*.cjs", "!*search-worker.js", "!bot-host.js", "!web/**"],
  },
  ropeScripts,
  // A cancelled search loads its thread again. So each is one small file that shares no chunk with the command.
  {
    ...program,
    entry: {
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
