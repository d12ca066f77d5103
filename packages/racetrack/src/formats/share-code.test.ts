import { crc32, deflateRawSync } from "node:zlib";
import { toBase64url } from "@exodus/bytes/base64.js";
import { describe, expect, it } from "vitest";
import { generateTrack } from "../generator/generator.js";
import { drawTrack } from "../testing.js";
import { listBundledTracks } from "../tracks/bundled.js";
import { decodeShareCode, encodeShareCode, ShareError } from "./share-code.js";

const track = drawTrack(`
  #########
  #é     >#
  #🚗     >#
  #########`);
const run = { car: "🚗", moves: ["RIGHT", "UP_RIGHT", "DOWN_RIGHT"] };

/** Links like this one are in people's mail: it must open in every release. */
const KEPT = "v1-M7M0Vvgwf9Z0LmUY4FI-vFIBBOyATJAUnANXAQA22a9f76f";

function pack(text) {
  const packed = deflateRawSync(text);
  return `v1-${toBase64url(packed)}${crc32(packed).toString(16).padStart(8, "0")}`;
}

describe("a share code", () => {
  it("of version 1 opens", () => {
    expect(decodeShareCode(KEPT)).toEqual({ track, run });
  });

  it("holds any track, the largest generated one too", () => {
    const tracks = [track, generateTrack({ seed: 1, width: 1000, height: 500, cars: 9 })];
    for (const each of [...tracks, ...listBundledTracks().map(({ load }) => load().track)]) {
      const { track: back, run } = decodeShareCode(encodeShareCode({ track: each }));
      expect([back.width, back.cars, run]).toEqual([each.width, each.cars, undefined]);
      expect(Buffer.compare(back.cells, each.cells)).toBe(0);
    }
  });

  it("is refused when it is cut or changed anywhere", () => {
    for (let at = 0; at < KEPT.length; at++) {
      expect(() => decodeShareCode(KEPT.slice(0, at))).toThrow(/damaged/);
      const changed = KEPT.slice(0, at) + (KEPT[at] === "A" ? "B" : "A") + KEPT.slice(at + 1);
      expect(() => decodeShareCode(changed)).toThrow(ShareError);
    }
  });

  it("is refused with the cause", () => {
    expect(() => decodeShareCode(KEPT.replace("v1", "v2"))).toThrow(/version 2.*update/);
    expect(() => decodeShareCode(pack(Buffer.alloc(2 ** 24, "#")))).toThrow(/too large.*1024 KiB/);
    expect(() => decodeShareCode(pack("\n# >#\n"))).toThrow(/has no car/);
    expect(() => decodeShareCode(pack("66 b\n#a >#\n"))).toThrow(/car that the track does not have/);
    expect(() => encodeShareCode({ track: { ...track, cells: new Uint8Array(2 ** 21) } })).toThrow(/too large/);
  });
});
