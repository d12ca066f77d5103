import { printNotice } from "../command/print.js";
import { printable, printableLines } from "../terminal/printable.js";

const KEPT_CHARACTERS = 4000;
const KEPT_LINES = 8;
const LINE_LENGTH = 200;
/** Characters that are passed on, so that a bot which prints in a loop fills no memory and no disk. */
const MOST_SHOWN = 10_000_000;

/** A log's last lines, and whether they stand on standard error already. */
export interface LogEnd {
  readonly lines: readonly string[];
  readonly shown: boolean;
}

/** What a bot writes besides its answers. It is passed on to standard error unless `quiet`, and its end is kept. */
export class BotLog {
  private kept = "";
  private shown = 0;

  constructor(
    private readonly bot: string,
    private quiet: boolean,
  ) {}

  add(text: string): void {
    this.kept = (this.kept + text).slice(-KEPT_CHARACTERS);
    if (this.quiet) return;
    process.stderr.write(printableLines(text.replaceAll("\r\n", "\n").replaceAll("\t", "  ")));
    this.shown += text.length;
    if (this.shown < MOST_SHOWN) return;
    this.quiet = true;
    printNotice(`\n${this.bot} has logged ${MOST_SHOWN / 1e6} MB, and the rest is not shown.`);
  }

  get end(): LogEnd {
    const lines = this.kept.split("\n").flatMap((line) => printable(line).trimEnd().slice(0, LINE_LENGTH) || []);
    return { lines: lines.slice(-KEPT_LINES), shown: !this.quiet };
  }
}

/** Whether a log on standard error would be written over a full screen. With `2> bot.log` it is not. */
export function spoilsScreen(): boolean {
  return Boolean(process.stderr.isTTY);
}
