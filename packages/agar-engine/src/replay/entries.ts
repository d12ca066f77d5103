import { type Input, POINTER_STEP } from "../world/input.js";
import { toDataView } from "./records.js";

/** What a replay lists: the inputs, and between them the ticks. */
export type Entry = Input | { readonly type: "tick" };

export const TICK: Entry = { type: "tick" };

/** An entry starts with one varint, `number * CODES + code`. An action's code also holds its two buttons. */
const CODE = { tick: 0, leave: 1, bot: 2, person: 3, act: 4 } as const;
const CODES = 8;
const SPLIT = 1;
const THROW = 2;
const MOST_VARINT_BYTES = 5;

/** A longer name is stored shortened, which changes nothing in the match. */
const MOST_NAME_BYTES = 255;

function writeHead(out: number[], code: number, number: number): void {
  let rest = number * CODES + code;
  for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) out.push((rest % 0x80) | 0x80);
  out.push(rest);
}

/** Adds an entry's bytes to `out`. */
export function writeEntry(out: number[], entry: Entry): void {
  if (entry.type === "tick") writeHead(out, CODE.tick, 0);
  else if (entry.type === "leave") writeHead(out, CODE.leave, entry.player);
  else if (entry.type === "join") {
    const name = new Uint8Array(MOST_NAME_BYTES);
    const { written } = new TextEncoder().encodeInto(entry.name, name);
    writeHead(out, entry.person ? CODE.person : CODE.bot, written);
    out.push(...name.subarray(0, written));
  } else {
    const { action } = entry;
    const [x, y] = [action.dx / POINTER_STEP, action.dy / POINTER_STEP];
    writeHead(out, CODE.act + (action.split ? SPLIT : 0) + (action.throw ? THROW : 0), entry.player);
    out.push(x & 0xff, (x >> 8) & 0xff, y & 0xff, (y >> 8) & 0xff);
  }
}

/** The entries of one record. Throws a `RangeError` at a malformed one. */
export function* readEntries(payload: Uint8Array): Generator<Entry> {
  const data = toDataView(payload);
  let at = 0;
  const take = (count: number): number => {
    if (at + count > payload.length) throw new RangeError("it ends in the middle of an input");
    at += count;
    return at - count;
  };
  const readHead = (): number => {
    for (let place = 0, head = 0, weight = 1; place < MOST_VARINT_BYTES; place++, weight *= 0x80) {
      const byte = payload[take(1)];
      head += (byte & 0x7f) * weight;
      if (byte < 0x80) return head;
    }
    throw new RangeError(`a number is over ${MOST_VARINT_BYTES} bytes long`);
  };
  const readOffset = (): number => data.getInt16(take(2), true) * POINTER_STEP;

  while (at < payload.length) {
    const head = readHead();
    const [code, number] = [head % CODES, Math.floor(head / CODES)];
    if (code === CODE.tick) {
      if (number !== 0) throw new RangeError("it holds an unknown input");
      yield TICK;
    } else if (code === CODE.leave) yield { type: "leave", player: number };
    else if (code >= CODE.act) {
      const action = { dx: readOffset(), dy: readOffset(), split: (code & SPLIT) > 0, throw: (code & THROW) > 0 };
      yield { type: "act", player: number, action };
    } else {
      if (number > MOST_NAME_BYTES) throw new RangeError(`a name is over the limit of ${MOST_NAME_BYTES} bytes`);
      const name = new TextDecoder().decode(payload.subarray(take(number), at));
      yield { type: "join", name, person: code === CODE.person };
    }
  }
}
