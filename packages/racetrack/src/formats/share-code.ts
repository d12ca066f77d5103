import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { crc32 } from "@exodus/bytes/crc.js";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MOVES, type Move, toDigit } from "../rules/nine-moves.js";
import { formatTrack, type Track } from "../rules/track.js";
import { TrackError } from "./problem.js";
import { parseTrack } from "./track-file.js";

/*
 * Version 1 is "v1-", deflated UTF-8 in base64url, and the CRC-32 of the deflated bytes in eight hex digits.
 * The text's first line is empty, or a run: its moves as keypad digits, a space and its car. The track follows.
 */
const VERSION = 1;

/** Bytes that a code may unpack to: twice the largest generated track. */
const MAX_SHARED_BYTES = 2 ** 20;

/** Moves of a shared run. */
const MAX_RUN = 10_000;

/** Packed bytes that are unpacked between two looks at the size. They give a thousand times as many at most. */
const CHUNK = 256;

/** The moves that one car made from its start. */
export interface Run {
  readonly car: string;
  readonly moves: readonly Move[];
}

/** What a share code holds. */
export interface Shared {
  readonly track: Track;
  readonly run?: Run;
}

/** Thrown for a share code that is damaged, too large or of a later version. */
export class ShareError extends Error {
  override readonly name = "ShareError";
  readonly code: "damaged" | "too-large" | "version";

  constructor(code: ShareError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const formatSum = (packed: Uint8Array): string => (crc32(packed) >>> 0).toString(16).padStart(8, "0");

function refuseDamaged(cause?: unknown): never {
  throw new ShareError("damaged", "the link is damaged or cut short: copy all of it, or ask for it again", { cause });
}

function checkSize(bytes: number, maxBytes: number): void {
  if (bytes <= maxBytes) return;
  throw new ShareError(
    "too-large",
    `the track is too large: a link may unpack to ${Math.floor(maxBytes / 1024)} KiB at most`,
  );
}

function checkRun({ car, moves }: Run, { cars }: Track): void {
  if (!cars.some(({ id }) => id === car))
    throw new ShareError("damaged", "the run is of a car that the track does not have");
  if (moves.length > MAX_RUN)
    throw new ShareError("too-large", `the run is too long: a link holds ${MAX_RUN} moves at most`);
}

/** A track, and perhaps a run on it, as text that is safe in a URL. Throws a `ShareError` past the limits. */
export function encodeShareCode({ track, run }: Shared): string {
  checkSize(track.cells.length, MAX_SHARED_BYTES);
  if (run) checkRun(run, track);
  const bytes = strToU8(`${run ? `${run.moves.map(toDigit).join("")} ${run.car}` : ""}\n${formatTrack(track)}`);
  checkSize(bytes.length, MAX_SHARED_BYTES);
  const packed = deflateSync(bytes, { level: 9 });
  return `v${VERSION}-${toBase64url(packed)}${formatSum(packed)}`;
}

function unpack(data: string, sum: string, maxBytes: number): string {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    checkSize(length + chunk.length, maxBytes);
    bytes.set(chunk, length);
    length += chunk.length;
  });
  try {
    const packed = fromBase64url(data);
    if (formatSum(packed) !== sum) refuseDamaged();
    checkSize(packed.length, maxBytes);
    for (let at = 0; at < packed.length; at += CHUNK) {
      inflater.push(packed.subarray(at, at + CHUNK), at + CHUNK >= packed.length);
    }
  } catch (error) {
    if (error instanceof ShareError) throw error;
    refuseDamaged(error);
  }
  return strFromU8(bytes.subarray(0, length));
}

/** Reads a code, and unpacks no more than `maxBytes` (default: 1 MiB). Throws a `ShareError`. */
export function decodeShareCode(code: string, maxBytes = MAX_SHARED_BYTES): Shared {
  const [head, version] = /^v(\d{1,4})-/.exec(code) ?? refuseDamaged();
  if (Number(version) > VERSION) {
    throw new ShareError(
      "version",
      `the link is of version ${version}, and only ${VERSION} can be read: update Arcade`,
    );
  }
  const text = unpack(code.slice(head.length, -8), code.slice(-8), maxBytes);
  const [firstLine, digits, car] = /^(?:([1-9]*) (.+))?\n/.exec(text) ?? refuseDamaged();
  const track = readTrack(text.slice(firstLine.length));
  if (car === undefined) return { track };
  const byDigit = new Map(MOVES.map((move) => [String(toDigit(move)), move]));
  const run = { car, moves: [...digits].flatMap((digit) => byDigit.get(digit) ?? []) };
  checkRun(run, track);
  return { track, run };
}

function readTrack(text: string): Track {
  try {
    return parseTrack(text);
  } catch (error) {
    if (!(error instanceof TrackError)) throw error;
    throw new ShareError("damaged", `the link's track cannot be raced: ${error.message}`, { cause: error });
  }
}
