import type { Options } from "tsup";

/** How every library is built: ESM and CommonJS, with types. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2023",
  dts: true,
  clean: true,
};
