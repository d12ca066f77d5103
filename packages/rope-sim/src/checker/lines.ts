/** Far more than any row. The rest of a line is dropped, so that a file without line ends takes no memory. */
const MAX_LINE_CHARS = 4096;

const ESCAPE = "\u001b";
/** A terminal's colour and cursor codes, and its window titles. */
const TERMINAL_CODES = new RegExp(`${ESCAPE}(\\[[0-9;?]*[A-Za-z]|\\][^\u0007${ESCAPE}]*\u0007?|\\(B|\\\\)`, "g");
/** U+FFFD is what decoding leaves of a Latin-1 no-break space. */
const FIELD = /[^\s\ufffd\u200b]+/g;

/** A line of the log, counted from 1. */
export interface LogLine {
  readonly number: number;
  readonly text: string;
}

/** Cuts text that arrives in pieces into lines, and each line into its fields. */
export class LineSplitter {
  private pending = "";
  private heldReturns = "";
  private line = 0;

  constructor(private readonly onLine: (fields: string[], line: LogLine) => void) {}

  write(piece: string): void {
    const text = this.heldReturns + piece;
    // A line feed may follow in the next piece. A recorded terminal doubles the return before it.
    this.heldReturns = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    const parts = text.slice(0, text.length - this.heldReturns.length).split(/\r{0,2}\n|\r/);
    parts.forEach((part, index) => {
      if (index > 0) this.flush();
      this.pending = (this.pending + part).slice(0, MAX_LINE_CHARS);
    });
  }

  flush(): void {
    const text = this.pending.replace(TERMINAL_CODES, "").replaceAll("\u2212", "-");
    this.pending = "";
    this.onLine(text.match(FIELD) ?? [], { number: ++this.line, text });
  }
}
