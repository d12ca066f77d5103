import { drawSeed } from "./seed.js";

/** Nothing that is misread when copied by eye: no 0, o, 1, l or i. */
const ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";
/** Short enough to read out. */
const PUBLIC_LENGTH = 6;
/** 99 bits. */
const PRIVATE_LENGTH = 20;

export function drawCode(secret: boolean): string {
  const length = secret ? PRIVATE_LENGTH : PUBLIC_LENGTH;
  return Array.from({ length }, () => ALPHABET[drawSeed() % ALPHABET.length]).join("");
}

/** A room's name in the log, which must not give away a private room's code. */
export function shortenCode(code: string): string {
  return code.slice(0, PUBLIC_LENGTH);
}
