import { cp } from "node:fs/promises";
import { defineConfig } from "tsup";

export default defineConfig({
  entry: { arcade: "src/arcade.ts" },
  format: "esm",
  target: "node20",
  clean: true,
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  // The bundle reads Racetrack's own tracks and moves from beside itself.
  async onSuccess() {
    for (const folder of ["tracks", "moves"]) {
      await cp(`../../packages/racetrack/${folder}`, `dist/racetrack/${folder}`, { recursive: true });
    }
  },
  esbuildOptions(options) {
    options.conditions = ["@arcade/source"];
  },
});
