import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";
import { program, ropeEntries } from "../../tsup.base.js";

export default defineConfig({
  ...program,
  entry: { ...ropeEntries, arcade: "src/arcade.ts", "planner-worker": "src/race/planner-worker.ts" },
  // The bundle reads Racetrack's own tracks and moves from beside itself.
  async onSuccess() {
    for (const folder of ["tracks", "moves"]) {
      await cp(`../../packages/racetrack/${folder}`, `dist/racetrack/${folder}`, { recursive: true });
    }
  },
});
