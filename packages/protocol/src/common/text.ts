/** The most characters, as a person counts them, in a name. */
export const NAME_LENGTH = 24;
/** The most characters, as a person counts them, in a chat line. */
export const CHAT_LENGTH = 200;

/** The longest emoji has 15 UTF-16 units. Anything much longer is a tower of accents. */
const CHARACTER_UNITS = 16;

/** Controls, direction overrides, lone surrogates and blank fillers. Joiners stay: emoji and Persian need them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060-\u206f\ufeff\ufff9-\ufffb\u115f\u1160\u3164\uffa0]/gu;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

const segmenter = Intl.Segmenter && /* @__PURE__ */ new Intl.Segmenter();

/** The characters as a person counts them. A browser with no segmenter counts the parts of a joined emoji apart. */
export function splitCharacters(text: string): string[] {
  if (segmenter) return Array.from(segmenter.segment(text), ({ segment }) => segment);
  return text.match(/.\p{M}*/gsu) ?? [];
}

/** Makes text one printable line of at most `length` characters as a person counts them. Markup stays as typed. */
export function cleanText(text: string, length: number = CHAT_LENGTH): string {
  const line = text
    .replace(/[\t\n\r]/g, " ")
    .replace(UNPRINTABLE, "")
    .replace(/\s+/g, " ")
    .trim();
  const kept: string[] = [];
  for (const segment of splitCharacters(line.slice(0, length * CHARACTER_UNITS).replace(UNPRINTABLE, ""))) {
    if (kept.length === length) break;
    kept.push(segment.length > CHARACTER_UNITS ? [...segment].slice(0, CHARACTER_UNITS / 2).join("") : segment);
  }
  const clean = kept.join("").trim();
  return INVISIBLE.test(clean) ? "" : clean;
}

/** Cleans a person's name. One with nothing visible left becomes "Player". */
export function cleanName(name: string, length: number = NAME_LENGTH): string {
  return cleanText(name, length) || "Player";
}
