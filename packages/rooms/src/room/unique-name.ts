import { cleanText } from "@arcade/protocol/internal";

/** Names that differ only in case, width, spaces or invisible characters read as the same. */
function fold(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();
}

/** The name, with a number after it if it would pass for one that is taken. */
export function makeUnique(name: string, taken: readonly string[], length: number): string {
  const folded = new Set(taken.map(fold));
  let unique = name;
  for (let number = 2; folded.has(fold(unique)); number++) {
    const suffix = ` (${number})`;
    unique = (cleanText(name, Math.max(0, length - suffix.length)) + suffix).trim();
  }
  return unique;
}
