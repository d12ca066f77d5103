import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { findBrokenLinks } from "../docs/links.js";
import { serve } from "./testing/server.js";
import { ROOT, run, tempFolder } from "./testing/user.js";

/**
 * For each library, the body of an async function that plays with it as `lib`, and what that returns. It is JavaScript
 * and TypeScript at once. `misuse` must not compile, which shows that the types are there. `readme` is what each of the
 * README's examples prints.
 */
const LIBRARIES = [
  {
    name: "agar-engine",
    play: `
      const pieces = [new Uint8Array()];
      const match = new lib.Match({ seed: 7, seconds: 2, record: () => ({ append: (bytes) => pieces.push(bytes.slice()), close() {} }) });
      const ada = match.join("Ada");
      const bot = lib.createBot(1);
      while (!match.result) {
        match.act(ada, bot(match.view(ada)));
        match.step();
      }
      const replay = new lib.Replay(Uint8Array.from(pieces.flatMap((piece) => [...piece])));
      while (replay.tick < replay.ticks) replay.step();
      return { ticks: replay.tick, same: replay.hash() === match.hash(), grew: (match.result?.score ?? 0) > 250 };`,
    result: { ticks: 125, same: true, grew: true },
    misuse: `new lib.World().view(null, { watching: true })`,
    readme: [/Team \d wins; Ada is in place \d+\./, /^true$/m],
  },
  {
    name: "racetrack",
    play: `
      const race = new lib.Race(lib.parseTrack(new TextEncoder().encode("#a     >#")));
      while (!race.result) race.play(lib.pathFinder(race));
      return { ...race.result, solved: lib.solve(lib.generateTrack({ seed: 1 })).route !== undefined };`,
    result: { kind: "finish", winner: "a", turns: 3, solved: true },
    misuse: `lib.accelerationOf("SIDEWAYS")`,
    readme: [/kind: 'finish'/],
  },
  {
    name: "rope-sim",
    play: `
      const match = await lib.playMatch({ seed: 7, coaches: ["strongest", (view) => view.team.slice(0, 3)] });
      return { games: match.games.length, log: lib.checkLog(lib.formatLog(match.events)).verdict };`,
    result: { games: 3, log: "clean" },
    misuse: `lib.playMatch({ seed: 7, coaches: ["nobody", "random"] })`,
    readme: [/Winner: \w+, by \d to \d\./, /^deadlock .*guest.*opened/s, /referee .*thread.*\[ \d, \d \]/s],
  },
  {
    name: "protocol",
    needsServer: true,
    play: `
      const client = new lib.Client({ url: SERVER, name: "Ada" });
      const { role } = await client.create({ game: "agar", seats: 3 });
      const { player, players } = await client.next("view");
      const refusal = await client.join("NOSUCH").catch((error) => error instanceof lib.Refusal && error.code);
      client.close();
      return { role, name: player?.name, players, refusal };`,
    result: { role: "player", name: "Ada", players: 3, refusal: "no-such-room" },
    misuse: `new lib.Client({ url: "", name: "" }).on("view", (view) => view.cells[0].radius)`,
    readme: [/Ada is in place \d+\./],
  },
];

const tool = (name) => join(ROOT, "tools", "release", "node_modules", ".bin", name);
const TSC = join(ROOT, "node_modules", ".bin", "tsc");

function program(format, specifier, play, server = "") {
  const imports = {
    mjs: `import * as lib from "${specifier}";`,
    cjs: `const lib = require("${specifier}");`,
    mts: `import * as lib from "${specifier}";`,
    cts: `import lib = require("${specifier}");`,
  };
  return `${imports[format]}
    const SERVER = ${JSON.stringify(server)};
    async function play() {${play}}
    play().then((result) => console.log(JSON.stringify(result)));\n`;
}

describe.for(LIBRARIES)("$name, packed and installed alone", ({ name, needsServer, play, result, misuse, readme }) => {
  const specifier = `@arcade/${name}`;
  const folder = tempFolder(name);
  const project = join(folder, "project");
  const installed = join(project, "node_modules", specifier);
  const tarball = () =>
    join(
      folder,
      readdirSync(folder).find((file) => file.endsWith(".tgz")),
    );
  const server = () => (needsServer ? serve() : "");

  function write(file, text) {
    writeFileSync(join(project, file), text);
    return file;
  }

  function compile(types, ...files) {
    const compilerOptions = {
      strict: true,
      module: "nodenext",
      target: "es2022",
      skipLibCheck: false,
      // Only TypeScript's own files, which take most of the time.
      skipDefaultLibCheck: true,
      noEmit: true,
      ...types,
    };
    write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    return run(project, TSC);
  }

  beforeAll(async () => {
    await run(join(ROOT, "packages", name), "npm", "pack", "--pack-destination", folder);
    mkdirSync(project);
    write("package.json", '{ "private": true }');
    await run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", tarball());
  });

  test("brings its licence, and no other part of Arcade", () => {
    expect(readdirSync(installed).sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(readdirSync(join(project, "node_modules", "@arcade"))).toEqual([name]);
  });

  test("has no link that leads out of it", () => {
    expect(findBrokenLinks(installed, readdirSync(installed, { recursive: true }))).toEqual([]);
  });

  test("passes publint and attw", async () => {
    const [publint, attw] = await Promise.all([
      run(folder, tool("publint"), "--strict", tarball()),
      run(folder, tool("attw"), "--no-definitely-typed", tarball()),
    ]);
    expect(publint).toContain("All good");
    expect(attw).toContain("No problems found");
  });

  test.for(["mjs", "cjs"])("plays from .%s", async (format) => {
    const file = write(`play.${format}`, program(format, specifier, play, await server()));
    expect(JSON.parse(await run(project, process.execPath, file))).toEqual(result);
  });

  test("compiles in a strict TypeScript project without Node's types", async () => {
    const files = ["mts", "cts"].map((format) =>
      write(`play.${format}`, `${program(format, specifier, play)}// @ts-expect-error\n${misuse};\n`),
    );
    expect(await compile({ types: [] }, ...files)).toBe("");
  });

  test("bundles for a browser, and plays without Node's globals", async () => {
    const contents = program("mjs", specifier, play, await server());
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: project },
      bundle: true,
      platform: "browser",
      write: false,
    });
    const timers = { setTimeout, clearTimeout, setInterval, clearInterval, queueMicrotask, performance };
    // The host's sockets and encoders make the host's buffers, which `instanceof` has to recognise.
    const web = { ...timers, ArrayBuffer, Uint8Array, TextEncoder, TextDecoder, URL, AbortController };
    const sockets = needsServer && { WebSocket: createRequire(join(installed, "package.json"))("ws") };
    const printed = await new Promise((log) =>
      runInNewContext(outputFiles[0].text, { ...web, ...sockets, console: { log } }),
    );
    expect(JSON.parse(printed)).toEqual(result);
  });

  test("runs its README's examples as they stand", async () => {
    const examples = [...readFileSync(join(installed, "README.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
    const url = await server();
    const outputs = [];
    for (const [, code] of examples)
      outputs.push(await run(project, process.execPath, write("example.mjs", code), url));
    expect(outputs).toEqual(readme.map((pattern) => expect.stringMatching(pattern)));
  });

  if (name !== "rope-sim") return;

  const playIn = (mode) => `
    const local = await lib.playMatchIn("local", { seed: 7 });
    const hosts = new Set();
    const match = await lib.playMatchIn("${mode}", { seed: 7, onHost: (role, host) => hosts.add(host.kind + host.id) });
    return { hosts: hosts.size, same: JSON.stringify(match.games) === JSON.stringify(local.games) };`;

  test.for([
    ["monitors", "cjs", 13],
    ["messages", "mjs", 17],
    ["rmi", "cjs", 18],
  ])("plays in %s from .%s", async ([mode, format, hosts]) => {
    const file = write(`${mode}.${format}`, program(format, `${specifier}/node`, playIn(mode)));
    expect(JSON.parse(await run(project, process.execPath, file))).toEqual({ hosts, same: true });
  });

  test.for(["mjs", "cjs"])("throws the one RopeError from /node in .%s", async (format) => {
    const load = format === "mjs" ? "await import" : "require";
    const fail = `
      const { RopeError } = ${load}("${specifier}");
      return lib.playMatchIn("monitors", { seed: -1 }).catch((error) => error instanceof RopeError && error.code);`;
    const file = write(`error.${format}`, program(format, `${specifier}/node`, fail));
    expect(JSON.parse(await run(project, process.execPath, file))).toBe("bad-seed");
  });

  test("compiles /node with Node's types and no browser's", async () => {
    const files = ["mts", "cts"].map((format) =>
      write(`modes.${format}`, program(format, `${specifier}/node`, playIn("rmi"))),
    );
    const types = { lib: ["es2022"], types: ["node"], typeRoots: [join(ROOT, "node_modules", "@types")] };
    expect(await compile(types, ...files)).toBe("");
  });
});
