import type { Options } from "tsup";

/** How every library is built: ESM and CommonJS, with types. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2023",
  dts: true,
  clean: true,
};

/** How a program for Node is built: the workspace's packages are inlined from their sources. */
export const program: Options = {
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
};
