/** What each package may import. Engines stand alone, and neither of play and rooms knows the other. */
const ENGINES = ["agar-engine", "rope-sim", "racetrack"];
const PACKAGES = {
  "apps/cli": ["server", "play", "rooms", "protocol", ...ENGINES],
  "apps/web": ["play", "rooms", "protocol", ...ENGINES],
  "apps/server": ["rooms", "protocol"],
  "packages/play": ["protocol", ...ENGINES],
  "packages/rooms": ["protocol", ...ENGINES],
  "packages/protocol": ENGINES,
  ...Object.fromEntries(ENGINES.map((engine) => [`packages/${engine}`, []])),
};

/**
 * Each package's folders under `src`, from the top down. A file imports from its own folder and from later layers.
 * Folders joined by "+" share a layer, and know nothing of each other.
 */
const LAYERS = {
  "apps/cli": `app games games/agar/commands+games/rope/commands+games/race/commands
    games/rope/teaching games/agar/screens+games/rope/screens+games/race/screens games/race/setup online+tournament menu+bots+env profile command terminal`,
  "apps/web": `app lobby+room notices state games games/agar+games/rope+games/race
    games/agar/board+games/rope/scene+games/race/editor+games/race/solo games/race/cockpit games/race/board common`,
  "apps/server": "http sockets lobby directory+limits+telemetry config",
  "packages/play": "lobby+editor agar+rope+race race/online+race/trial race/turn+profile common",
  "packages/rooms": "loopback+workloads games games/agar+games/rope+games/race room time",
  "packages/protocol":
    "client messages games games/agar+games/rope+games/race views/encoding+views/decoding views/format common",
  "packages/agar-engine": "environment match replay+bots world tick state view math settings",
  "packages/rope-sim": `node node/processes+node/threads node/rpc node/common
    explore+remote+checker+log match regions+coaches game+sync common`,
  "packages/racetrack": "learning tracks+strategies+generator+trial formats+solver rules",
};

const TEST_CODE = "\\.test\\.ts$|/testing(/|\\.ts$)";
/** Whatever has a name in tsconfig's `paths`. */
const ENTRY_POINTS = Object.values(require("./tsconfig.json").compilerOptions.paths).map(([file]) =>
  file.slice("../../".length),
);

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const product = (path) => ({ path, pathNot: TEST_CODE });

function holdLayers(root, text) {
  const layers = text.split(/\s+/).map((layer) => layer.split("+"));
  const filesIn = (folders) => `^${root}/src/(${folders.join("|")})/[^/]+$`;
  const inside = `^${root}/src/`;
  return [
    rule(`${root}: every folder has its layer`, product(inside), {
      path: `${inside}.+/`,
      pathNot: filesIn(layers.flat()),
    }),
    ...layers.flatMap((layer, depth) =>
      layer.map((folder) =>
        rule(`${root}: ${folder} imports only from below`, product(filesIn([folder])), {
          path: inside,
          pathNot: filesIn([folder, ...layers.slice(depth + 1).flat()]),
        }),
      ),
    ),
  ];
}

module.exports = {
  forbidden: [
    rule("no cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    rule("imports resolve", {}, { couldNotResolve: true }),
    ...Object.entries(PACKAGES).map(([root, allowed]) =>
      rule(`${root} imports only packages below it`, product(`^${root}/src/`), {
        path: "^(packages|apps|tools)/",
        pathNot: [`^${root}/`, ...allowed.map((name) => `^(packages|apps)/${name}/`)],
      }),
    ),
    ...Object.entries(LAYERS).flatMap(([root, text]) => holdLayers(root, text)),
    rule("games know nothing of each other", product("^(.+/games)/(\\w+)/"), { path: "^$1/\\w+/", pathNot: "^$1/$2/" }),
    rule("packages are entered by their entry points", product("^((?:packages|apps|tools)/[^/]+)/"), {
      path: "^(packages|apps)/",
      pathNot: ["^$1/", ...ENTRY_POINTS],
    }),
    rule(
      "libraries and pages use nothing of Node",
      { path: "^(packages/[^/]+|apps/web)/src/", pathNot: ["^packages/rope-sim/src/node/", TEST_CODE] },
      { dependencyTypes: ["core"] },
    ),
    rule("the log checker shares no rule code with the game", product("^packages/rope-sim/src/checker/"), {
      pathNot: "^packages/rope-sim/src/(checker/|common/error\\.ts$)",
    }),
    rule(
      "only the view codec and its workloads see inside Agar",
      { pathNot: "^packages/(agar-engine|protocol/src/views|rooms/src/workloads)/" },
      { path: "^packages/agar-engine/src/columns\\.ts$" },
    ),
    rule("products use no test code", product("^(packages|apps)/[^/]+/src/"), { path: TEST_CODE }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "^(packages|apps|tools)/[^/]+/dist/" },
    tsConfig: { fileName: require.resolve("./tsconfig.json") },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
