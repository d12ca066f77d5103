import { accelerationOf, MOVES, type Move, toDigit } from "../rules/nine-moves.js";
import { type ListFormat, type Row, readList, refuseRow } from "./list-file.js";
import { quote, type Source } from "./text.js";

const SPELLINGS: ReadonlyMap<string, Move> = new Map([
  ["NO_ACCELERATION", "NONE"],
  ...MOVES.flatMap((move): [string, Move][] => {
    const { x, y } = accelerationOf(move);
    return [move, move.replace("_", ""), `${toDigit(move)}`, `${x}_${y}`].map((spelling) => [spelling, move]);
  }),
]);

/** No spelling of a move is longer, with a space or two to spare. */
const MAX_SPELLING_LENGTH = 40;

/** The longest race has a million rounds, and then spares a car on its way home. */
const MAX_MOVES = 1_100_000;

/** The words that moves are spelled with. */
const WORDS = ["NO", "ACCELERATION", ...MOVES.map((move) => move.replace("_", ""))];

/** What a list's only column is called. */
const COLUMN = /^(?:move|direction|action|acceleration|route)s?$/i;

/** A word, and each that it becomes by losing a letter. Two words that share one of these are a slip of the hand apart. */
const shortenings = (word: string): string[] => [
  word,
  ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
];

const NEARLY_WORDS: ReadonlySet<string> = new Set(WORDS.flatMap(shortenings));

/** The move that a name (`UP_LEFT`, `up-left`), a keypad digit (`7`) or an acceleration (`-1 -1`) stands for, if any. */
export function moveNamed(text: string): Move | null {
  const known = SPELLINGS.get(text);
  if (known || text.length > MAX_SPELLING_LENGTH) return known ?? null;
  const spelling = text
    .trim()
    .toUpperCase()
    .replace(/\s+/g, " ")
    .replace(/\+(?=1)/g, "")
    .replace(/(?<=\d) ?[,;] ?| |(?<=[A-Z])-/g, "_");
  return SPELLINGS.get(spelling) ?? null;
}

/**
 * Reads a move list: a move or several names on each line, perhaps below a title.
 * Throws a `TrackError` at the first line that is neither.
 */
export function parseMoves(source: Source): Move[] {
  const list = new MoveList();
  readList(source, list);
  return list.finish();
}

/** The text of a move list, which `parseMoves` reads back. */
export function formatMoves(moves: readonly Move[]): string {
  return moves.map((move) => `${move}\n`).join("");
}

/** The moves on a line, and whether spaces stand within a name ("Up Left") or between two ("UP UP"). */
interface Line {
  readonly moves: readonly Move[];
  readonly spacesJoin: boolean;
  readonly spacesSeparate: boolean;
}

const TWO_NAMES = /^(?:up|down) (?:left|right)$/i;

/** Digits stand alone on their lines, since "1 1" is an acceleration. With `onlyWords`, a space never joins two names. */
function readLine(value: string, onlyWords: boolean): Line | undefined {
  const bare = value.replace(/^[[({] ?| ?[\])}]$/g, "");
  const only = onlyWords && TWO_NAMES.test(bare) ? null : moveNamed(bare);
  if (only) return { moves: [only], spacesJoin: TWO_NAMES.test(bare), spacesSeparate: false };
  if (/\d/.test(bare)) return undefined;
  const moves: Move[] = [];
  const line = { moves, spacesJoin: false, spacesSeparate: false };
  for (const [field] of bare.matchAll(/[^,; ](?:[^,;]*[^,; ])?/g)) {
    const isJoined = !onlyWords && TWO_NAMES.test(field);
    for (const [name] of isJoined ? [[field]] : field.matchAll(/no acceleration|\S+/gi)) {
      const move = moveNamed(name);
      if (!move) return undefined;
      moves.push(move);
      line.spacesSeparate ||= name !== field;
    }
    line.spacesJoin ||= isJoined;
  }
  return line;
}

class MoveList implements ListFormat {
  readonly code = "bad-move";
  readonly noun = "a move";
  readonly cure = "write a name such as UP_LEFT or NONE, or a digit from 1 to 9 alone on its line";
  readonly columns = [COLUMN];
  private readonly moves: Move[] = [];
  /** Set by the title that `race solve` prints, whose route has a space between any two moves. */
  private onlyWords = false;
  private spacesSeparate = false;
  /** Set by a header such as "dy,dx". */
  private yFirst = false;
  /** The first row that has a name such as "Up Left". */
  private joined: Row | undefined;

  addRow(row: Row, columns?: string): boolean {
    const written = columns ?? row.value;
    const value = this.yFirst ? written.replace(/([+-]?\d)([ ,;]+)([+-]?\d)/, "$3$2$1") : written;
    // The route in the JSON of `race solve`.
    const route = value.startsWith("{") ? /\broute ?: ?(\[[^\]]*\])/.exec(value)?.[1] : undefined;
    const line = value === "" ? undefined : readLine(route ?? value, this.onlyWords);
    if (!line) return false;
    if (this.moves.length + line.moves.length > MAX_MOVES) {
      const message = `line ${row.line} takes the list past ${MAX_MOVES.toLocaleString("en-US")} moves, which is more than any race has: check that it is the right file`;
      throw refuseRow(row, "too-large", message);
    }
    for (const move of line.moves) this.moves.push(move);
    this.spacesSeparate ||= line.spacesSeparate;
    if (line.spacesJoin) this.joined ??= row;
    return true;
  }

  readPreamble({ value }: Row): boolean {
    this.onlyWords ||= /^Car .+ needs [\d,]+ moves? on /.test(value);
    const isYFirst = /^\W*[ad]?y\W+[ad]?x\W*$/i.test(value);
    this.yFirst ||= isYFirst;
    return isYFirst;
  }

  isMistyped(value: string, touchesRows: boolean): boolean {
    if (COLUMN.test(value)) return false;
    const words = value.toUpperCase().match(/\p{L}+/gu) ?? [];
    const near = words.filter((word) => shortenings(word).some((short) => NEARLY_WORDS.has(short)));
    if (near.length > words.length / 2 || /^[\d\s,;.+-]+$/.test(value)) return true;
    // A lone word that is not written as a title is, such as "FORWARD", or a move with something after it.
    const isLoneWord = /^\S+$/.test(value) && !/^\p{Lu}\p{Ll}|[:,;]|\uFFFD/u.test(value);
    const endsInMove = /[:.] ?(?:UP|DOWN|LEFT|RIGHT|NONE)(?:_[A-Z]+)?$/.test(value);
    return (
      (touchesRows && (isLoneWord || endsInMove)) ||
      (WORDS.includes(words[0] ?? "") && !/^\p{Lu}\p{Ll}+ \p{L}/u.test(value))
    );
  }

  finish(): Move[] {
    const row = this.joined;
    if (!row || !this.spacesSeparate) return this.moves;
    const message = `line ${row.line} (${quote(row.value)}) can be read in two ways, since spaces separate moves elsewhere in the file: write UP_LEFT for one move, or UP, LEFT for two`;
    throw refuseRow(row, this.code, message);
  }
}
