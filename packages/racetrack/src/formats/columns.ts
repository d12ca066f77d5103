/** Where a header puts the columns that are wanted. */
export interface Header {
  /** Matches each field of a row. */
  readonly field: RegExp;
  readonly places: readonly number[];
  /** False for a sentence or a `#` line, which may only happen to hold the columns' names. */
  readonly isCertain: boolean;
}

/** Characters of a row that are searched for its columns. */
const MAX_ROW_LENGTH = 100_000;

/** A field and what ends it, for each separator. One between quotes is a part of its field. */
const SEPARATED = [..."\t;,|"].map((mark) => new RegExp(`( *(?:"[^"]*")*[^${mark}]*)([${mark}]|$)`, "g"));
const SPACED = /((?:"[^"]*"|\S)+)/g;

/** Text without a spreadsheet's quotes and empty last columns or a closing `# note`, with plain spaces and signs. */
export function plainValue(text: string): string {
  if (/^\w*$/.test(text)) return text;
  return text
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/["'\u2018\u2019\u201C-\u201E]+/g, " ")
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .trim()
    .replace(/\s#.*/, "")
    .replace(/(?<![\s,;])[\s,;]+$|^[\s,;]+$/, "")
    .replace(/\s{2,}|\t/g, " ");
}

function splitFields(text: string, field: RegExp): string[] {
  const fields: string[] = [];
  for (const [, value, end] of text.slice(0, MAX_ROW_LENGTH).matchAll(field)) {
    fields.push(value);
    if (end === "") break;
  }
  return fields;
}

/** The header that a line is, if it names each of `columns`. */
export function readHeader(text: string, columns: readonly RegExp[]): Header | undefined {
  const uncommented = text.replace(/^\s*#(?![,;\t])/, "");
  for (const field of [...SEPARATED, SPACED]) {
    const names = splitFields(uncommented, field).map(plainValue);
    const places = columns.map((column) => names.findIndex((name) => column.test(name)));
    if (names.length < 2 || places.includes(-1) || new Set(places).size < places.length) continue;
    const isTerse = places.every((place) => names[place].split(" ").length <= 2);
    return { field, places, isCertain: isTerse && field !== SPACED && uncommented === text };
  }
  return undefined;
}

/** The wanted columns of a row with commas between them, or "" where one is missing. */
export function pickColumns(text: string, { field, places }: Header): string {
  const fields = splitFields(text, field);
  const values = places.map((place) => plainValue(fields[place] ?? ""));
  return values.includes("") ? "" : values.join(",");
}
