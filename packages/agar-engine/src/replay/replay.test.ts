import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect, test, vi } from "vitest";
import { Match } from "../match/match.js";
import { Random } from "../math/random.js";
import { TICK, writeEntry } from "./entries.js";
import { END, Framer, INPUTS, preamble, ReplayError, readRecords, SETUP } from "./records.js";
import { Replay } from "./replay.js";

vi.setConfig({ testTimeout: 30_000 });

function recorded(options) {
  const files = [];
  const record = () => {
    const file = { pieces: [], closed: 0 };
    files.push(file);
    return { append: (bytes) => file.pieces.push(bytes), close: () => file.closed++ };
  };
  return { match: new Match({ ...options, record }), files, bytes: (round = 0) => Buffer.concat(files[round].pieces) };
}

function playOut(bytes) {
  const replay = new Replay(bytes);
  while (replay.tick < replay.ticks) replay.step();
  return replay;
}

/** A round in which people come, steer, split, throw and go, with its hash after each tick. */
function busyRound(seed, seconds = 4) {
  const round = recorded({ seed, seats: 5, seconds, startSize: 450, freeForAll: seed % 2 === 1 });
  const { match } = round;
  const random = new Random(seed);
  const chance = (odds) => random.next() < odds;
  const seats = [];
  const hashes = [match.hash()];
  while (!match.result) {
    if (seats.length < 3 && chance(0.05)) seats.push(match.join("Zoë 🙂"));
    if (seats.length > 0 && chance(0.02)) match.leave(seats.shift());
    for (const seat of seats.filter(() => chance(0.2))) {
      const [dx, dy] = [random.between(-3000, 3000), random.between(-50, 50)];
      match.act(seat, { dx, dy, split: chance(0.1), throw: chance(0.3) });
    }
    match.step();
    hashes.push(match.hash());
  }
  return { ...round, hashes };
}

/** A file with sound checksums around any content. */
function forged(...records) {
  const framer = new Framer();
  return Buffer.concat([preamble(), ...records.map(([kind, payload]) => framer.frame(kind, Buffer.from(payload)))]);
}
const setup = (settings = {}) => [SETUP, JSON.stringify({ seed: 1, settings })];
function inputs(entries) {
  const out = [];
  for (const entry of entries) writeEntry(out, entry);
  return [INPUTS, out];
}
const JOIN = { type: "join", name: "" };

test.each([1, 2, 3])("a replay of seed %i passes through every state of the match, also after a rewind", (seed) => {
  const { match, bytes, hashes, files } = busyRound(seed);
  const replay = playOut(bytes());
  expect(replay).toMatchObject({ ending: "result", result: match.result, recordedHash: match.hash() });
  expect(replay.standings()).toEqual(match.standings());
  expect(replay.players).toContainEqual(expect.objectContaining({ name: "Zoë 🙂", person: true }));
  replay.rewind();
  for (const hash of hashes.slice(1)) {
    replay.step();
    expect(replay.hash()).toBe(hash);
  }
  expect(files[0].closed).toBe(1);
});

test("the kept version 1 file still reaches its hash", () => {
  const replay = playOut(readFileSync(new URL("version-1.replay", import.meta.url)));
  expect(replay).toMatchObject({ seed: 7, ticks: 1250, ending: "result" });
  expect(replay.hash()).toBe(replay.recordedHash);
});

test("a replay tells of the same events as its match", () => {
  const { match, bytes } = recorded({ seed: 4, seconds: 30, boardSize: 200 });
  const events = [];
  while (!match.result) events.push(...match.step());
  const replay = new Replay(bytes());
  expect(events.length).toBeGreaterThan(1);
  expect(Array.from({ length: replay.ticks + 1 }, () => replay.step()).flat()).toEqual(events);
});

test("each round has a recording of its own, and one that is stopped early keeps its last inputs", () => {
  const { match, bytes, files } = recorded({ seed: 4, seats: 3 });
  const seat = match.join("é".repeat(500));
  for (let tick = 0; tick < 70; tick++) match.step();
  match.act(seat, { dx: 5, dy: 5, split: true });
  const first = match.hash();
  match.nextRound();
  const second = match.hash();
  match.stopRecording();
  match.step();
  match.nextRound();
  expect(files.map(({ closed }) => closed)).toEqual([1, 1]);
  const replays = [playOut(bytes(0)), playOut(bytes(1))];
  expect(replays.map((replay) => [replay.ending, replay.ticks, replay.hash(), replay.recordedHash])).toEqual([
    ["stopped", 70, first, first],
    ["stopped", 0, second, second],
  ]);
  expect(replays[0].players[3].name).toBe("é".repeat(127));
});

test("more inputs in a tick than one record holds are all kept", () => {
  const { match, bytes } = recorded({ seats: 2, seconds: 0.1 });
  const seat = match.join("Ada");
  for (let dx = 0; dx < 20_000; dx++) match.act(seat, { dx: dx / 16, dy: 1 });
  while (!match.result) match.step();
  expect(playOut(bytes()).hash()).toBe(match.hash());
});

test("a file that is cut at any byte plays up to its last whole record", () => {
  const { bytes, hashes, files } = busyRound(5, 2.5);
  const whole = bytes();
  const start = files[0].pieces[0].length + files[0].pieces[1].length;
  for (let length = 1; length < start; length++) {
    expect(() => new Replay(whole.subarray(0, length))).toThrow(/cut off before the match began/);
  }
  const reached = new Map();
  for (let length = start; length < whole.length; length++) {
    const { ending, ticks } = new Replay(whole.subarray(0, length));
    expect(ending).toBe("cut");
    reached.set(ticks, length);
  }
  expect([...reached.keys()]).toEqual([0, 63, 126, 157]);
  for (const ticks of [63, 126, 157]) expect(playOut(whole.subarray(0, reached.get(ticks))).hash()).toBe(hashes[ticks]);
  expect(new Replay(Buffer.from(whole).fill(0, reached.get(63) - 20))).toMatchObject({ ending: "cut", ticks: 63 });
});

test("a changed bit in any byte is refused, and what is called sound plays", () => {
  const whole = busyRound(6, 1.5).bytes();
  for (let at = 0; at < whole.length; at++) {
    const bytes = Buffer.from(whole);
    bytes[at] ^= 1 << (at % 8);
    expect(() => new Replay(bytes), `byte ${at}`).toThrow(ReplayError);
  }
  const last = [...readRecords(whole)].at(-2).at;
  whole[last + 9] ^= 1;
  expect(() => new Replay(whole)).toThrow(expect.objectContaining({ soundBytes: last }));
  expect(playOut(whole.subarray(0, last)).tick).toBe(63);
});

test("a record that is missing is noticed", () => {
  const { pieces } = busyRound(1).files[0];
  expect(() => new Replay(Buffer.concat(pieces.toSpliced(3, 1)))).toThrow(/damaged.*checksum/);
});

test("the checksums are zlib's", () => {
  const record = Buffer.from(new Framer().frame(SETUP, Buffer.from("abc")));
  expect(record.readUint32LE(10)).toBe(crc32("\x01\x03\x00abc"));
});

const crowd = inputs(Array(10_001).fill(JOIN));
const churn = (first) =>
  inputs(Array.from({ length: 10_001 }, (_, n) => [JOIN, { type: "leave", player: first + n }]).flat());

test.each([
  [/is empty/, Buffer.alloc(0)],
  [/not an agar replay/, Buffer.from("Dear all,\n")],
  [/copied as text/, Buffer.from("\x89AGAR\n\x1a\x01\x00", "latin1")],
  [/version 2.*update/, Buffer.from(forged(setup())).fill(2, 8, 9)],
  [/^the file was made by a newer Arcade, which has the setting "wind": update/, forged(setup({ teams: 9, wind: 0 }))],
  [/settings must come first/, forged(inputs([JOIN]))],
  [/not a seed and settings/, forged([SETUP, "null"])],
  [/pellets must be .* to 1000000/, forged(setup({ pellets: 1e9 }))],
  [/player 2 is not in the match/, forged(setup(), inputs([JOIN, { type: "leave", player: 2 }]))],
  [/before anybody has joined/, forged(setup(), inputs([TICK]))],
  [/after time is up/, forged(setup({ seconds: 0.016 }), inputs([JOIN, TICK, TICK]))],
  [/limit of 10000 players/, forged(setup(), crowd)],
  [/limit of 30000 joins/, forged(setup(), churn(1), churn(10_002), churn(20_003))],
  [/holds no hash/, forged(setup(), [END, "?"])],
  [/more follows/, forged(setup(), [END, "0".repeat(16)], inputs([JOIN]))],
])("a bad file is refused with %s", (message, bytes) => {
  expect(() => new Replay(bytes)).toThrow(message);
});

test("any content under sound checksums is refused with a ReplayError, or else plays to its end", () => {
  const records = [...readRecords(busyRound(8, 0.5).bytes())];
  const random = new Random(1);
  const below = (limit) => Math.floor(random.next() * limit);
  const seen = { played: 0, refused: 0 };
  for (let run = 0; run < 1000; run++) {
    const changed = records.map(({ kind, payload }) => [kind, [...payload]]);
    for (let edits = 1 + below(3); edits > 0; edits--) {
      const record = changed[below(changed.length)];
      if (below(20) === 0) record[0] = below(5);
      else record[1].splice(below(record[1].length), below(3), ...Array.from({ length: below(3) }, () => below(256)));
    }
    try {
      new Replay(forged(...changed));
    } catch (error) {
      expect(error, `run ${run}`).toBeInstanceOf(ReplayError);
      seen.refused++;
      continue;
    }
    expect(
      playOut(forged(...changed))
        .scores()
        .every(Number.isFinite),
      `run ${run}`,
    ).toBe(true);
    seen.played++;
  }
  expect(Math.min(seen.played, seen.refused)).toBeGreaterThan(30);
});
