import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { Options } from "tsup";
import { directImports } from "./direct-imports.js";
import { notices } from "./third-party-notices.js";

/**
 * A bundle turns each top-level `const` into a `var`, which V8 reads anew at every use. This option has esbuild inline
 * the numbers that stand first in a file without imports, which is where the hot loops keep theirs.
 */
const inlineConstants = true;

/** How every library is built: ESM and CommonJS, with types. */
export const library: Options = {
  entry: ["src/index.ts"],
  format: ["esm", "cjs"],
  target: "es2023",
  dts: true,
  esbuildPlugins: [notices],
  minifySyntax: inlineConstants,
  clean: true,
};

/** How a program for Node is built: the workspace's packages are inlined from their sources, by tsconfig's `paths`. */
export const program: Options = {
  format: "esm",
  target: "node20",
  minifySyntax: inlineConstants,
  clean: true,
  // Bundled CommonJS packages still call require() for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
};

const ROPE_NODE = new URL("../../packages/rope-sim/src/node/", import.meta.url);

/**
 * How the scripts of the Rope's threads and processes are built: each `rope-*.ts` is a file beside the bundle.
 * A match loads them up to 18 times, so each is whole and small, and in CommonJS, which Node starts sooner.
 */
export const ropeScripts: Options = {
  entry: Object.fromEntries(
    readdirSync(ROPE_NODE, { recursive: true, encoding: "utf8" })
      .filter((file) => /^rope-\w+\.ts$/.test(basename(file)))
      .map((file) => [basename(file, ".ts"), fileURLToPath(new URL(file, ROPE_NODE))]),
  ),
  format: "cjs",
  outExtension: () => ({ js: ".cjs" }),
  target: "node20",
  noExternal: [/./],
  minify: true,
  esbuildPlugins: [notices],
};

const WEB = new URL("../../apps/web/", import.meta.url);

/** Scripts and styles are lowered for these. The page's own sentence and README.md name them too. */
const OLDEST_BROWSERS = ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"];

/** How the browser client is built: `folder` becomes the whole site. */
export function site(folder: string): Options {
  const assets = `${folder}/assets`;
  return {
    entry: {
      main: fileURLToPath(new URL("src/app/main.tsx", WEB)),
      agar: fileURLToPath(new URL("src/games/agar/agar.css", WEB)),
      "search-worker": fileURLToPath(new URL("src/games/race/search-worker.ts", WEB)),
    },
    tsconfig: fileURLToPath(new URL("tsconfig.json", WEB)),
    outDir: assets,
    format: "esm",
    platform: "browser",
    target: OLDEST_BROWSERS,
    noExternal: [/./],
    splitting: true,
    minify: true,
    esbuildPlugins: [notices, directImports],
    esbuildOptions(options) {
      options.chunkNames = "[name]_[hash]";
    },
    plugins: [
      {
        name: "site",
        // Old files go only now, so that a running server is never without its page.
        buildEnd({ writtenFiles }) {
          // main.css holds the styles that any chunk imports.
          const wanted = writtenFiles
            .map(({ name }) => basename(name))
            .filter((name) => /\.js$|^(main|agar)\./.test(name));
          for (const name of readdirSync(assets)) if (!wanted.includes(name)) rmSync(`${assets}/${name}`);
          for (const name of wanted) {
            writeFileSync(`${assets}/${name}.gz`, gzipSync(readFileSync(`${assets}/${name}`), { level: 9 }));
          }
          cpSync(new URL("public", WEB), folder, { recursive: true });
        },
      },
    ],
  };
}
