import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Match } from "@arcade/agar-engine";
import { Client } from "@arcade/protocol";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { posixTest } from "../../../../../../tools/config/posix-test.js";
import { releaseClaims } from "../../../command/file-claims.js";
import { OutputFile } from "../../../command/output-file.js";
import { ARCADE, arcade, scratchFolder } from "../../../command/testing.js";
import { Recordings } from "./recordings.js";

vi.setConfig({ testTimeout: 30_000 });

/** As a command that has just started would make it. */
function recorder(path, options) {
  releaseClaims();
  return new Recordings(OutputFile.named("--record", path), { tell() {}, ...options }).next;
}

function recording() {
  const path = join(scratchFolder(), "match.replay");
  const live = arcade(["agar", "simulate", "--seconds", "4", "--seed", "2", "--record", path, "--json"]);
  return { path, live, bytes: readFileSync(path), replay: (...flags) => arcade(["agar", "replay", path, ...flags]) };
}

test("a replay prints what the match printed, and a cut or damaged one says how far it goes", () => {
  const { path, live, bytes, replay } = recording();
  expect(replay("--json")).toMatchObject({ status: 0, stdout: live.stdout, stderr: "" });

  bytes[bytes.length - 100] ^= 1;
  writeFileSync(path, bytes);
  const refusal = replay();
  expect(refusal).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/match.replay: the file is damaged/),
  });

  writeFileSync(path, bytes.subarray(0, Number(/first (\d+) bytes/.exec(refusal.stderr)[1])));
  const cut = replay("--json");
  expect(cut).toMatchObject({ status: 0, stderr: expect.stringMatching(/cut short.*189 ticks/) });
  expect(JSON.parse(cut.stdout)).toMatchObject({ ticks: 189, winner: null, unfinished: "cut" });
});

test("a replay that reaches another hash than the recorded one exits 1", () => {
  const path = join(scratchFolder(), "other.replay");
  const match = new Match({ seconds: 1, record: recorder(path) });
  match.world.split(1);
  match.stopRecording();
  expect(arcade(["agar", "replay", path])).toMatchObject({ status: 1, stderr: expect.stringMatching(/hash/) });
});

test.each([
  ["a player's first round replaces the file", true, { "a.replay": "one", "a-3.replay": "two" }],
  ["a server's replaces none", false, { "a.replay": "old", "a-3.replay": "one", "a-4.replay": "two" }],
])("%s, and later rounds take the next free name", (_, replaces, files) => {
  const folder = scratchFolder();
  for (const name of ["a.replay", "a-2.replay"]) writeFileSync(join(folder, name), "old");
  const next = recorder(join(folder, "a.replay"), { replaces });
  const read = () =>
    Object.fromEntries(readdirSync(folder).map((name) => [name, `${readFileSync(join(folder, name))}`]));
  expect(read()).toEqual({ "a.replay": "old", "a-2.replay": "old" });
  for (const text of ["one", "two"]) {
    const output = next();
    output.append(Buffer.from(text));
    output.close();
  }
  expect(read()).toEqual({ "a-2.replay": "old", ...files });
});

test("at its limit recording stops and says so once, also after a restart, and nothing is deleted", () => {
  const folder = scratchFolder();
  const sizes = () => readdirSync(folder).map((name) => readFileSync(join(folder, name)).length);
  for (const _restart of [1, 2, 3]) {
    const told = [];
    const next = recorder(join(folder, "a.replay"), { limitMiB: 1, tell: (line) => told.push(line) });
    for (let round = 0; round < 5; round++) {
      const output = next();
      for (let record = 0; record < 4; record++) output.append(Buffer.alloc(100_000));
      output.close();
    }
    expect(told.filter((line) => /stopped.* 1 MiB/.test(line))).toHaveLength(1);
    expect(sizes().filter(Boolean).sort()).toEqual([200_000, 400_000, 400_000]);
  }
});

test.runIf(existsSync("/dev/full"))("a full disk is told once, and the match goes on", () => {
  const told = [];
  const match = new Match({ seconds: 2, record: recorder("/dev/full", { tell: (line) => told.push(line) }) });
  while (!match.result) match.step();
  expect(told.slice(1)).toEqual([expect.stringMatching(/cut short.*the disk is full/)]);
});

posixTest("a server records each room, and ends the recordings when it stops", async () => {
  const folder = scratchFolder();
  const server = spawn(process.execPath, [ARCADE, "serve", "--port", "0", "--json", "--record", "r.replay"], {
    cwd: folder,
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  const { url } = JSON.parse((await once(server.stdout, "data"))[0]);
  for (const name of ["Ann", "Bob"]) {
    const client = new Client({ url, name, WebSocket });
    onTestFinished(() => client.close());
    await client.create({ game: "agar", seats: 3 });
    client.act({ dx: 30, dy: 5 });
    for (let views = 0; views < 4; views++) await client.next("view");
  }
  server.kill("SIGTERM");
  await once(server, "close");
  for (const [file, name] of [
    ["r.replay", "Ann"],
    ["r-2.replay", "Bob"],
  ]) {
    const { status, stdout } = arcade(["agar", "replay", join(folder, file), "--follow", name, "--json"]);
    expect([status, JSON.parse(stdout).unfinished]).toEqual([0, "stopped"]);
  }
});
