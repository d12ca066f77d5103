import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const IMPORT = /^import \{([^}]*)\} from "(@arcade\/[\w/-]+|[\w./]+\/index\.js)";/gm;
const RE_EXPORT = /^export \{([^}]*)\} from "(\.[^"]+)";/gm;

function listValues(names: string): string[] {
  return names
    .split(",")
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith("type "));
}

/** The file that an index takes a name from, or else the index itself. */
function findHome(index: string, name: string): string {
  const exports = [...readFileSync(index, "utf8").matchAll(RE_EXPORT)];
  const from = exports.find(([, names]) => listValues(names).includes(name))?.[2];
  return from ? resolve(dirname(index), from) : index;
}

/**
 * esbuild gives a chunk every file in use that an imported index lists, so one constant of an engine would bring the
 * whole engine into the lobby, or into another game's command.
 * This points each imported name past the index, at the file that defines it.
 */
export const directImports: Plugin = {
  name: "direct-imports",
  setup(build) {
    build.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [statement, names, from] of [...contents.matchAll(IMPORT)]) {
        const index = await build.resolve(from, { kind: "import-statement", resolveDir: dirname(path) });
        if (index.errors.length > 0) continue;
        const direct = listValues(names).map(
          (name) => `import { ${name} } from ${JSON.stringify(findHome(index.path, name.split(" ")[0]))};`,
        );
        contents = contents.replace(statement, () => direct.join(" "));
      }
      return { contents, loader: path.endsWith("x") ? "tsx" : "ts" };
    });
  },
};
