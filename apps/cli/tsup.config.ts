import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { program, ropeEntries, webClient } from "../../tsup.base.js";
import { notices } from "../../tsup.notices.js";

export default defineConfig([
  {
    ...program,
    entry: {
      arcade: "src/arcade.ts",
      "planner-worker": "src/race/planner-worker.ts",
      "explore-worker": "src/rope/explore-worker.ts",
    },
    esbuildPlugins: [notices],
    clean: ["!rope-*.js", "!web/**"],
    // The bundle reads Racetrack's own tracks and moves from beside itself.
    async onSuccess() {
      for (const folder of ["tracks", "moves"]) {
        await cp(`../../packages/racetrack/${folder}`, `dist/racetrack/${folder}`, { recursive: true });
      }
    },
  },
  // A match loads these up to 18 times, so each is one small file that shares no chunk with the command.
  { ...program, entry: ropeEntries, clean: false, splitting: false, minify: true, esbuildPlugins: [notices] },
  webClient,
]);
