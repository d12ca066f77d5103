import { randomInt } from "node:crypto";

/** Nothing that is misread when copied by eye: no 0, o, 1, l or i. */
const ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
/** Short enough to read out. */
const PUBLIC_LENGTH = 6;
/** 99 bits. */
const PRIVATE_LENGTH = 20;

export function newCode(secret: boolean): string {
  const length = secret ? PRIVATE_LENGTH : PUBLIC_LENGTH;
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}

/** A room's name in the log, which must not give away a private room's code. */
export function labelOf(code: string): string {
  return code.slice(0, PUBLIC_LENGTH);
}
