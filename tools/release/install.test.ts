import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { findBrokenLinks } from "../docs/links.js";
import { openScreen } from "./testing/pty.js";
import { serveWith } from "./testing/server.js";
import { ROOT, run, tempFolder } from "./testing/user.js";

const NOT_SOURCE = new Set([".git", ".tools", ".turbo", "dist", "node_modules"]);
const CTRL_C = "\x03";

const temp = tempFolder("install");
const repository = join(temp, "repository");
const gitUrl = `git+file://${repository}`;

function folder(name) {
  mkdirSync(join(temp, name));
  return join(temp, name);
}

// The checkout may be no repository, or have changes that are not committed.
beforeAll(async () => {
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !NOT_SOURCE.has(basename(path)) });
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgSign=false"].flatMap((s) => ["-c", s]);
  await run(repository, "git", "init");
  await run(repository, "git", "add", "--all");
  await run(repository, "git", ...settings, "commit", "--no-verify", "--message", "The working tree");
});

function worksAsInstalled(command) {
  const cwd = tempFolder("player");
  const json = async (line) => JSON.parse(await run(cwd, command, ...line.split(" "), "--json"));

  test("tells its version", async () => {
    expect(await run(cwd, command, "--version")).toBe(`${version}\n`);
  });

  test("opens the menu, starts Agar from it, and the match's clock runs", async () => {
    const screen = openScreen(cwd, command);
    await screen.waitFor("Enter start");
    screen.type("\r");
    await screen.waitFor(/4:5\d.*Rank/);
    screen.type(CTRL_C);
    expect(await screen.exitCode).toBe(130);
  });

  test("shows a trial of the rope on the full screen", async () => {
    const screen = openScreen(cwd, command, "rope", "--seed", "7");
    await screen.waitFor("pulls harder");
    screen.type("q");
    expect(await screen.exitCode).toBe(0);
  });

  test("gets a hint from its planner thread on Racetrack's full screen", async () => {
    const cars = ["a=user", "b=still", "c=still", "d=still"].flatMap((car) => ["--car", car]);
    const screen = openScreen(cwd, command, "race", "oval", ...cars);
    await screen.waitFor("your move");
    screen.type("h");
    await screen.waitFor(/Hint: .* moves left/);
    screen.type(CTRL_C);
    expect(await screen.exitCode).toBe(130);
  });

  test("wins a race on a bundled track with a bundled move list", async () => {
    expect(await json("race first-lesson --car a=list --car b=still")).toMatchObject({ result: "finish", winner: "a" });
  });

  test("writes a starter, and runs it in the host for modules", async () => {
    const { file } = await json("bot new race");
    expect(await json(`bot check race ${file}`)).toMatchObject({ ok: true });
  });

  test("plays the same rope match in all four modes", async () => {
    const { games } = await json("rope --seed 7 --mode local");
    expect(games).toHaveLength(3);
    for (const mode of ["monitors", "messages", "rmi"]) {
      expect(await json(`rope --seed 7 --mode ${mode}`)).toMatchObject({ mode, games });
    }
  });

  test("explores more schedules than one batch holds, which takes worker threads", async () => {
    expect(await json("rope explore --seed 1 --schedules 1001")).toMatchObject({ schedules: 1001, failure: null });
  });

  test("serves the browser client and all that its page names", async () => {
    const { url, server } = await serveWith(cwd, command);
    const page = await (await fetch(url)).text();
    const types = [];
    for (const [, path] of page.matchAll(/(?:href|src)="([^"]+)"/g)) {
      const response = await fetch(new URL(path, url));
      expect(response.status, path).toBe(200);
      expect(await response.text(), path).not.toBe("");
      types.push(response.headers.get("content-type")?.split(";")[0]);
    }
    expect(types).toEqual(expect.arrayContaining(["text/css", "text/javascript"]));
    server.kill();
    expect(await once(server, "exit")).toEqual([0, null]);
  });
}

describe("the tarball of a fresh clone, installed globally", () => {
  const clone = join(temp, "fresh clone");
  const prefix = folder("global prefix");
  const installed = join(prefix, "lib", "node_modules", "arcade");
  let files: string[];

  beforeAll(async () => {
    await run(temp, "git", "clone", repository, clone);
    const [tarball] = Object.values(JSON.parse(await run(clone, "npm", "pack", "--json")));
    files = tarball.files.map(({ path }) => path);
    await run(temp, "npm", "install", "--global", "--prefix", prefix, join(clone, tarball.filename));
  });

  worksAsInstalled(join(prefix, "bin", "arcade"));

  test("holds the bundle, the docs and the examples, and no source", () => {
    const rest = files.filter((path) => !/^(apps\/cli\/dist\/|docs\/|examples\/.*\.(mjs|py)$)|README\.md$/.test(path));
    expect(rest.sort()).toEqual(["CHANGELOG.md", "CONTRIBUTING.md", "LICENSE", "package.json"]);
  });

  test("has no link that leads out of it", () => {
    expect(findBrokenLinks(installed, files)).toEqual([]);
  });

  test("explores the example that the lesson says to copy", async () => {
    const args = ["rope", "explore", join(installed, "examples", "rope-region.mjs"), "--schedules", "10", "--json"];
    expect(JSON.parse(await run(temp, join(prefix, "bin", "arcade"), ...args))).toMatchObject({ failure: null });
  });

  test("passes on the licences of the packages that it inlines", () => {
    const notices = readFileSync(join(installed, "apps/cli/dist/THIRD-PARTY-NOTICES.txt"), "utf8").split(/^-{80}$/m);
    for (const name of ["commander", "ws", "pino", "birpc", "valibot", "sirv", "@redis/client"]) {
      expect(
        notices.find((notice) => notice.trimStart().startsWith(`${name} `)),
        name,
      ).toContain("Permission is hereby granted");
    }
  });

  test("leaves nothing in the clone for git to show", async () => {
    expect(await run(clone, "git", "status", "--porcelain")).toBe("");
  });
});

describe("a git URL, installed in a project", () => {
  const project = folder("my project");

  beforeAll(async () => {
    writeFileSync(join(project, "package.json"), "{}");
    await run(project, "npm", "install", gitUrl);
  });

  worksAsInstalled(join(project, "node_modules", ".bin", "arcade"));
});

test("a global install from git asks for --install-links, and works with it", async () => {
  const prefix = folder("git prefix");
  const install = ["install", "--global", "--prefix", prefix, gitUrl];
  await expect(run(temp, "npm", ...install)).rejects.toThrow("add --install-links");
  expect(existsSync(join(prefix, "bin", "arcade"))).toBe(false);
  await run(temp, "npm", ...install, "--install-links");
  expect(await run(temp, join(prefix, "bin", "arcade"), "race", "tracks")).toContain("oval");
});
