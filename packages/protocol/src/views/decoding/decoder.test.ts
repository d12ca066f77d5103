import { DEFAULT_SETTINGS, Match } from "@arcade/agar-engine";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ViewEncoder } from "../encoding/encoder.js";
import { Reader, ViewError } from "../format/reader.js";
import { Writer } from "../format/writer.js";
import { run } from "../testing.js";
import { ViewDecoder } from "./decoder.js";

const hex = (text: string) => Uint8Array.from(text.split(/\s+/), (byte) => Number.parseInt(byte, 16));

/** The two frames of docs/reference/protocol-views.md. */
const FIRST = hex(`01 1f be 92 01 08 03 80 32 80 19 80 50 80 28 01 0f 01 03 41 6e 6e 00
  01 01 02 00 a0 06 01 0e a0 06 00 00 00 03 02 04 01 2a ac f1 09 00 05 c1 02 00 00 a0 06 0e 00`);
const SECOND = hex("01 00 03 60 1f 05 01 00 00 00 03 60 1f 40 00");

function recording() {
  const match = new Match({ seats: 6, boardSize: 200, pellets: 60, spikes: 3, startSize: 600, seconds: 0.5 });
  const seat = match.join("Zoë");
  const encoder = new ViewEncoder();
  const frames = Array.from({ length: 12 }, (_, view) => {
    match.act(seat, { dx: 9, dy: 4, throw: true, split: view === 3 });
    run(match, 3);
    return encoder.encode(match, seat);
  });
  return { settings: match.settings, frames };
}

describe("the wire format", () => {
  it("reads the documented frames", () => {
    const decoder = new ViewDecoder(DEFAULT_SETTINGS);
    const first = decoder.decode(FIRST);
    const second = decoder.decode(SECOND.buffer);
    expect(first).toEqual({
      tick: 3,
      secondsLeft: 299.952,
      boardSize: 500,
      settings: DEFAULT_SETTINGS,
      camera: { x: 100, y: 50, width: 160, height: 80 },
      player: { id: 7, name: "Ann", team: 1, size: 50, rank: 1, respawnSeconds: null },
      watching: false,
      cells: [{ id: 321, x: 100, y: 50, size: 50, owner: 7, team: 1, name: "Ann" }],
      spikes: [],
      food: [{ id: 42, x: 102.5, y: 40.25, size: 2, team: null }],
      scores: [0, 50],
      leaderboard: [{ id: 7, name: "Ann", team: 1, size: 50 }],
      players: 1,
      result: null,
    });
    expect(second).toMatchObject({ tick: 6, cells: [{ x: 101.5, y: 49.5, size: 52 }], food: [], player: { size: 52 } });
  });

  it("carries negative and huge numbers exactly", () => {
    const property = fc.property(fc.maxSafeNat(), fc.boolean(), (value, negative) => {
      const signed = negative ? -1 - Math.floor(value / 2) : Math.floor(value / 2);
      const out = new Writer();
      out.uint(value);
      out.int(signed);
      const input = new Reader(out.take());
      expect([input.uint(), input.int(), input.left]).toEqual([value, signed, 0]);
    });
    fc.assert(property, {
      seed: 1,
      numRuns: 500,
      examples: [
        [Number.MAX_SAFE_INTEGER, true],
        [0, false],
        [128, true],
      ],
    });
  });

  it("delivers any name as one printable line", () => {
    const match = new Match({ seats: 1 });
    const frame = new ViewEncoder().encode(match, match.join(`\u001b[2J\u202e<b>${"李".repeat(9000)}`));
    expect(new ViewDecoder(match.settings).decode(frame).player?.name).toBe(`[2J<b>${"李".repeat(194)}`);
  });
});

describe("a broken frame", () => {
  const { settings, frames } = recording();

  function decoderBefore(index: number) {
    const decoder = new ViewDecoder(settings);
    for (const frame of frames.slice(0, index)) decoder.decode(frame);
    return decoder;
  }

  it("is refused wherever it is cut short", () => {
    for (const index of [0, 4, 11]) {
      for (let length = 0; length < frames[index].length; length++) {
        expect(() => decoderBefore(index).decode(frames[index].subarray(0, length))).toThrow(ViewError);
      }
    }
  });

  it("spoils no later picture: changes are refused until the next start", () => {
    const decoder = decoderBefore(2);
    expect(() => decoder.decode(Uint8Array.of(...frames[2], 0))).toThrow("after its end");
    expect(() => decoder.decode(frames[3])).toThrow("has not started");
    expect(decoder.decode(frames[0])).toEqual(decoderBefore(0).decode(frames[0]));
  });

  it.each([
    ["01 00 00 00 00 02 ff ff ff ff ff ff ff 0f", "ends too soon"],
    ["01 08 00 00 00 01 01 ff ff ff ff 0f", "the number of scores"],
    ["01 00 00 00 00 00 f9 ff ff ff ff ff ff 0f", "never sent"],
    ["01 00 ff ff ff ff ff ff ff ff ff ff 01", "53 bits"],
  ])("cannot ask for endless work: %s", (bytes, cause) => {
    expect(() => decoderBefore(1).decode(hex(bytes))).toThrow(cause);
  });

  it("throws a ViewError or gives a finite view no larger than its bytes, however it is damaged", () => {
    const damage = fc.record({ at: fc.nat(), cut: fc.nat(3), put: fc.uint8Array({ maxLength: 9 }) });
    const outcomes = { refused: 0, read: 0 };
    const property = fc.property(fc.nat(frames.length - 1), damage, (index, { at, cut, put }) => {
      const bytes = [...frames[index]];
      bytes.splice(at % bytes.length, cut, ...put);
      let things: { x: number; y: number; size: number }[];
      try {
        const { cells, spikes, food } = decoderBefore(index).decode(Uint8Array.from(bytes));
        things = [...cells, ...spikes, ...food];
      } catch (error) {
        if (!(error instanceof ViewError)) throw error;
        outcomes.refused++;
        return;
      }
      outcomes.read++;
      expect(things.every(({ x, y, size }) => Number.isFinite(x + y + size) && size >= 0)).toBe(true);
      expect(things.length).toBeLessThan(
        frames.slice(0, index).reduce((sum, { length }) => sum + length, bytes.length),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
    expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(100);
  });
});
