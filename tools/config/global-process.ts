import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

/**
 * Gives a package that imports `node:process` the global one. Node's own import reads every property, and so opens the
 * standard streams, which makes a pipe non-blocking: `arcade GAME env` could then only poll for its next line.
 * It needs `removeNodeProtocol: false`, or tsup resolves the name first.
 */
export const globalProcess: Plugin = {
  name: "global-process",
  setup(build) {
    build.onResolve({ filter: /^(node:)?process$/ }, () => ({ path: "process", namespace: "global" }));
    build.onLoad({ filter: /./, namespace: "global" }, () => ({ contents: "module.exports = process;" }));
  },
};
