import { spawnSync } from "node:child_process";
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { posixTest } from "../../../../tools/config/posix-test.js";
import { releaseClaims } from "./file-claims.js";
import { FreeNames, OutputFile } from "./output-file.js";
import { ARCADE, arcade, scratchFolder } from "./testing.js";

beforeEach(releaseClaims);

const INPUTS = {
  "tracks/mine.txt": "#a     >#\n",
  "bot.mjs":
    'import "./shared.mjs"; import "./data.json" with { type: "json" }; export default () => ({ dx: 1, dy: 0 });',
  "coach.mjs": "export default () => [1, 2, 3];",
  "data.json": "[1]",
  "shared.mjs": "export const depth = 3;",
};

function folderOfInputs() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "tracks"));
  for (const [name, text] of Object.entries(INPUTS)) writeFileSync(join(cwd, name), text);
  return cwd;
}

const read = (...path) => readFileSync(join(...path), "utf8");

function expectRefusal(cwd, line) {
  const { status, stderr } = arcade(line.split(" "), { cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/would replace .*, which this command reads/)]);
  for (const [name, text] of Object.entries(INPUTS)) expect(read(cwd, name)).toBe(text);
}

test.each([
  "race solve mine --out tracks/mine.txt",
  "race solve tracks/mine.txt --out ./tracks/new/../mine.txt",
  "agar simulate --seconds 1 --bot bot.mjs --record bot.mjs",
  "agar simulate --seconds 1 --bot bot.mjs --record shared.mjs",
  "agar simulate --seconds 1 --bot bot.mjs --record data.json",
  "agar play --bot bot.mjs --record bot.mjs",
  "rope --coach1 coach.mjs --log coach.mjs",
  "rope --coach2 coach.mjs --shiviz coach.mjs",
])("`%s` keeps its input", (line) => expectRefusal(folderOfInputs(), line));

test("two outputs may not be one file, even before it exists", () => {
  const { status, stderr } = arcade(["rope", "--log", "new/run.txt", "--shiviz", "new/deep/../run.txt"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--log and --shiviz both name")]);
});

test("a file that the user did not name never replaces another", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "match.log"), "precious");
  const names = new FreeNames(join(folder, "match.log"));
  expect([names.write("row\n"), names.passedBytes]).toEqual([join(folder, "match-2.log"), 8]);
  expect([read(folder, "match.log"), read(folder, "match-2.log")]).toEqual(["precious", "row\n"]);
});

describe("with POSIX links, modes and a shell", () => {
  /** `$0` is the command, whose files may take so many blocks of 512 bytes: past that, a write fails as on a full disk. */
  function inShell(cwd, script, blocks = "unlimited") {
    const line = `ulimit -f ${blocks}; node="$0" bundle="$1"; arcade() { "$node" "$bundle" "$@"; }; ${script}`;
    return spawnSync("sh", ["-c", line, process.execPath, ARCADE], { cwd, encoding: "utf8" });
  }

  posixTest.each([symlinkSync, linkSync])("a link to an input is that input", (link) => {
    const cwd = folderOfInputs();
    link(join(cwd, "tracks/mine.txt"), join(cwd, "other.txt"));
    expectRefusal(cwd, "race solve mine --out other.txt");
  });

  posixTest("a log may not be the file that the command prints to", () => {
    const { status, stderr } = inShell(scratchFolder(), "arcade rope --log both.log > both.log");
    expect([status, stderr]).toEqual([2, expect.stringContaining("is where this command prints too")]);
  });

  posixTest("standard input is an input", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "picks.txt"), "1 2 3\n");
    expect(inShell(cwd, "arcade rope --coach1 human --log picks.txt < picks.txt").status).toBe(2);
    expect(read(cwd, "picks.txt")).toBe("1 2 3\n");
  });

  posixTest.each([0o600, 0o666])("a file is replaced through a link, and keeps the mode %i", (mode) => {
    const folder = scratchFolder();
    symlinkSync("deep/real.txt", join(folder, "link.txt"));
    const file = OutputFile.named("--out", join(folder, "link.txt"));
    file.write("old");
    chmodSync(join(folder, "deep/real.txt"), mode);
    file.write("new");
    expect(readdirSync(join(folder, "deep"))).toEqual(["real.txt"]);
    expect(read(folder, "deep/real.txt")).toBe("new");
    expect(lstatSync(join(folder, "deep/real.txt")).mode & 0o777).toBe(mode);
  });

  posixTest.each(["local", "monitors", "rmi"])("on a full disk a log of mode %s ends with a whole row", (mode) => {
    const cwd = scratchFolder();
    const { status, stderr } = inShell(cwd, `arcade rope --seed 1 --mode ${mode} --log cut.log --json`, 5);
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write cut.log: it has reached the largest")]);
    const rows = read(cwd, "cut.log").split("\n");
    expect([rows.at(-1), rows.at(-2).length]).toEqual(["", rows.at(-3).length]);
  });

  posixTest("on a full disk a file stays as it was", () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "mine.txt"), "old");
    expect(inShell(cwd, "arcade race generate --out mine.txt", 1).status).toBe(2);
    expect([readdirSync(cwd), read(cwd, "mine.txt")]).toEqual([["mine.txt"], "old"]);
  });

  posixTest("on a full disk no track is saved without its moves", () => {
    const cwd = folderOfInputs();
    writeFileSync(join(cwd, "dither.txt"), "RIGHT\nLEFT\nLEFT\nRIGHT\n".repeat(50));
    const { status, stderr } = inShell(cwd, "arcade race mine --car a=list:dither.txt --save out --json", 1);
    expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write out/moves/mine-car-a.txt")]);
    expect(readdirSync(join(cwd, "out"), { recursive: true }).sort()).toEqual(["moves", "tracks"]);
  });

  posixTest.each(["race generate", "race generate --json"])(
    "`%s` says when its output did not fit the disk",
    (line) => {
      const { status, stderr } = inShell(scratchFolder(), `arcade ${line} > out.txt`, 1);
      expect([status, stderr]).toEqual([2, expect.stringContaining("cannot write standard output: it has reached")]);
    },
  );
});
