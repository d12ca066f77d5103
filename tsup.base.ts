import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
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

const ROPE_NODE = new URL("packages/rope-sim/src/node/", import.meta.url);

/** What the Game of the Rope starts as a thread or a process: each `rope-*.ts` is a file beside the bundle. */
export const ropeEntries: Record<string, string> = Object.fromEntries(
  readdirSync(ROPE_NODE)
    .filter((file) => /^rope-\w+\.ts$/.test(file))
    .map((file) => [file.replace(".ts", ""), fileURLToPath(new URL(file, ROPE_NODE))]),
);
