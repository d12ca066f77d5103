/** The format that this engine writes. It rises when the layout changes, and when the same inputs give another match. */
const VERSION = 1;

/** As in PNG, the first and last bytes show a transfer that took the file for text. */
const SIGNATURE = [0x89, 0x41, 0x47, 0x41, 0x52, 0x0d, 0x0a, 0x1a];
const PREAMBLE_BYTES = SIGNATURE.length + 2;

/** The kinds of record, in their order in a file. */
export const SETUP = 1;
export const INPUTS = 2;
export const END = 3;

/** A record's kind, its payload's length and their checksum, which tells a damaged length from a cut. */
const HEAD_BYTES = 7;
const CHECK_BYTES = 4;

/** The largest replay in MiB, which five minutes of 10,000 bots half fill. A recording stops short of it. */
export const MAX_REPLAY_MIB = 256;

/** A file that cannot be played. The message says why, and starts with "the file". */
export class ReplayError extends Error {
  override readonly name = "ReplayError";
  /** For a damaged file, how many bytes at its start are sound. They play as a replay that was cut. */
  readonly soundBytes: number;

  constructor(fault: string, soundBytes = 0) {
    super(`the file ${fault}`);
    this.soundBytes = soundBytes;
  }
}

const CRC_TABLE = /* @__PURE__ */ Uint32Array.from({ length: 256 }, (_, byte: number): number => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** The CRC-32 of zlib, which browsers lack, continued from `before`. */
function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

export function toDataView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function preamble(): Uint8Array {
  return Uint8Array.of(...SIGNATURE, VERSION & 0xff, VERSION >> 8);
}

/** Frames records. Each checksum continues the last, so that a record that is lost, doubled or moved shows. */
export class Framer {
  constructor(private crc = 0) {}

  /** One that goes on from here, and leaves this one as it is. */
  fork(): Framer {
    return new Framer(this.crc);
  }

  frame(kind: number, payload: Uint8Array): Uint8Array {
    const record = new Uint8Array(HEAD_BYTES + payload.length + CHECK_BYTES);
    const data = toDataView(record);
    data.setUint8(0, kind);
    data.setUint16(1, payload.length, true);
    this.crc = crc32(record.subarray(0, HEAD_BYTES - CHECK_BYTES), this.crc);
    data.setUint32(HEAD_BYTES - CHECK_BYTES, this.crc, true);
    record.set(payload, HEAD_BYTES);
    this.crc = crc32(payload, this.crc);
    data.setUint32(HEAD_BYTES + payload.length, this.crc, true);
    return record;
  }
}

export interface FileRecord {
  readonly kind: number;
  readonly payload: Uint8Array;
  /** Where the record starts in the file. */
  readonly at: number;
}

export function damaged(at: number, cause: string): ReplayError {
  return new ReplayError(`is damaged in the record at byte ${at}: ${cause}`, at > PREAMBLE_BYTES ? at : 0);
}

function checkPreamble(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new ReplayError("is empty: nothing was recorded in it");
  const differs = SIGNATURE.findIndex((byte: number, index: number) => index < bytes.length && bytes[index] !== byte);
  if (differs >= SIGNATURE.indexOf(0x0d)) {
    throw new ReplayError("is damaged: it seems to have been copied as text; copy it again as a binary file");
  }
  if (differs >= 0) throw new ReplayError("is not an agar replay");
  if (bytes.length > MAX_REPLAY_MIB * 1024 * 1024) throw new ReplayError(`is over the limit of ${MAX_REPLAY_MIB} MiB`);
  if (bytes.length < PREAMBLE_BYTES) return;
  const version = toDataView(bytes).getUint16(SIGNATURE.length, true);
  if (version === 0) throw new ReplayError("is damaged: there is no format version 0");
  if (version > VERSION) {
    throw new ReplayError(`has format version ${version}, and this Arcade reads up to ${VERSION}: update Arcade`);
  }
}

/** A file's whole records, up to its end or a cut. Throws a `ReplayError` at the first damaged one. */
export function* readRecords(bytes: Uint8Array): Generator<FileRecord> {
  checkPreamble(bytes);
  const data = toDataView(bytes);
  // A power failure can leave zeros in place of what was last written.
  const written = bytes.findLastIndex((byte: number) => byte !== 0) + 1;
  let crc = 0;
  /** Whether the bytes up to a checksum are all there. */
  const arrived = (at: number, from: number, to: number): boolean => {
    if (to + CHECK_BYTES > bytes.length) return false;
    crc = crc32(bytes.subarray(from, to), crc);
    if (crc === data.getUint32(to, true)) return true;
    if (written <= to) return false;
    throw damaged(at, "its checksum is wrong");
  };
  for (let at = PREAMBLE_BYTES; arrived(at, at, at + HEAD_BYTES - CHECK_BYTES); ) {
    const start = at + HEAD_BYTES;
    const end = start + data.getUint16(at + 1, true);
    if (!arrived(at, start, end)) return;
    const kind = bytes[at];
    yield { kind, payload: bytes.subarray(start, end), at };
    at = end + CHECK_BYTES;
    if (kind === END && at < bytes.length) throw damaged(at, "more follows the recording's end");
  }
}
