import type { Socket } from "node:net";

/** The longest line. The longest real one, the last event of a match of 99 games, has about 8,000 characters. */
const LONGEST_LINE = 64 * 1024;

/** How long a peer gets to hang up too, before the socket is dropped. */
const GOODBYE_MS = 500;

/** Hears what comes in. */
export interface LineReader {
  onLine(line: string): void;
  /** The connection is over, or the peer broke the limit. It is the last call. `error` is the system's, if any. */
  onEnd(why: string, error?: NodeJS.ErrnoException): void;
}

/** Lines of text over TCP. Each of a match's 18 processes opens several, and WebSockets cost far more to set up. */
export class LineSocket {
  readonly closed: Promise<void>;
  private unfinished = "";
  private over = false;

  /** A `reader` that is replaced hears from the very next line on. */
  constructor(
    private readonly socket: Socket,
    public reader: LineReader,
  ) {
    socket.setNoDelay().setEncoding("utf8");
    socket.on("data", (text: string) => this.receive(text));
    socket.on("error", (error) => this.end("its connection closed", error));
    socket.on("close", () => this.end("its connection closed"));
    this.closed = new Promise((resolve) => socket.once("close", () => resolve()));
  }

  /** A peer that has gone is not told. */
  send(line: string): void {
    if (this.socket.writable) this.socket.write(`${line}\n`);
  }

  /** Hangs up once all that was sent has left. The reader hears no more. */
  close(): void {
    this.over = true;
    this.socket.end();
    setTimeout(() => this.socket.destroy(), GOODBYE_MS).unref();
  }

  private receive(text: string): void {
    if (this.over) return;
    const lines = (this.unfinished + text).split("\n");
    this.unfinished = lines[lines.length - 1];
    for (let index = 0; index < lines.length && !this.over; index++) {
      if (lines[index].length > LONGEST_LINE) this.end(`it sent a line of over ${LONGEST_LINE} characters`);
      else if (index < lines.length - 1) this.reader.onLine(lines[index]);
    }
  }

  private end(why: string, error?: Error): void {
    if (this.over) return;
    this.over = true;
    this.reader.onEnd(why, error);
  }
}
