import { defineConfig, type Options } from "tsup";
import { library, ropeScripts } from "../../tools/config/tsup-base.js";

const exported = { index: "src/index.ts", node: "src/node/index.ts" };

const api: Options = {
  ...library,
  entry: { ...exported, error: "src/common/error.ts" },
  clean: ["!rope-*.cjs", "!THIRD-PARTY-NOTICES.txt"],
  dts: { entry: exported, compilerOptions: { types: ["node"] } },
  esbuildPlugins: [
    {
      // CommonJS bundles share no chunks, and `instanceof` needs both exports to throw the same class.
      name: "one-error-class",
      setup(build) {
        if (build.initialOptions.format !== "cjs") return;
        build.onResolve({ filter: /^\..*\/error\.js$/ }, () => ({ path: "./error.cjs", external: true }));
      },
    },
  ],
  esbuildOptions(options, { format }) {
    if (format === "cjs") options.define = { ...options.define, "import.meta.dirname": "__dirname" };
  },
};

export default defineConfig([api, ropeScripts]);
