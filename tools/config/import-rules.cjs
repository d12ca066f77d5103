const ENGINE = "^packages/(agar-engine|rope-sim|racetrack)/src/";
const AGAR_STORAGE = "^packages/agar-engine/src/storage\\.ts$";
const TEST_CODE = "^release/|\\.test\\.ts$|/testing(/|\\.ts$)";
// It puts a terminal and pages in one match, so it alone needs both apps.
const CROSSPLAY = "^apps/server/web/crossplay\\.test\\.ts$";
// It runs the server's encoder without a server, on a scene that no rule could set.
const AGAR_BENCH = "^apps/cli/src/agar/bench-run\\.ts$";

const rule = (name, from, to) => ({ name, severity: "error", from, to });

// Imports run one way: cli -> server -> protocol -> engines.
module.exports = {
  forbidden: [
    rule("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    rule("imports-resolve", {}, { couldNotResolve: true }),
    rule("engines-stand-alone", { path: ENGINE }, { path: "^(packages|apps)/", pathNot: "^packages/$1/" }),
    rule(
      "libraries-run-in-a-browser",
      { path: "^packages/[^/]+/src/", pathNot: ["^packages/rope-sim/src/node/", TEST_CODE] },
      { dependencyTypes: ["core"] },
    ),
    rule(
      "the-log-checker-shares-no-rule-code",
      { path: "^packages/rope-sim/src/checker/", pathNot: TEST_CODE },
      { pathNot: "^packages/rope-sim/src/(checker/|error\\.ts$)" },
    ),
    rule("libraries-know-no-app", { path: "^packages/" }, { path: "^apps/" }),
    rule("the-server-knows-no-cli", { path: "^apps/server/", pathNot: CROSSPLAY }, { path: "^apps/cli/" }),
    rule(
      "the-cli-takes-only-the-servers-index",
      { path: "^apps/cli/", pathNot: AGAR_BENCH },
      { path: ["^apps/server/", "^packages/protocol/src/server/"], pathNot: "^apps/server/src/index\\.ts$" },
    ),
    rule(
      "packages-are-entered-by-their-index",
      { path: "^((?:packages|apps)/[^/]+)/", pathNot: CROSSPLAY },
      {
        path: "^(packages|apps)/",
        pathNot: ["^$1/", "/src/(node/|server/)?index\\.ts$", "/src/internal\\.ts$", AGAR_STORAGE],
      },
    ),
    rule(
      "only-the-view-codec-sees-inside-agar",
      { pathNot: ["^packages/(agar-engine|protocol/src/views)/", AGAR_BENCH] },
      { path: AGAR_STORAGE },
    ),
    rule("products-use-no-test-code", { pathNot: TEST_CODE }, { path: TEST_CODE }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages|apps)/[^/]+/dist/" },
    tsConfig: { fileName: "tsconfig.base.json" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default"],
    },
  },
};
