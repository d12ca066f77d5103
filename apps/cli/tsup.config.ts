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
  esbuildOptions(options) {
    options.conditions = ["@arcade/source"];
  },
});
