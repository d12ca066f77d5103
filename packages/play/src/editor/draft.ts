import { formatTrack, type Track, TrackError } from "@arcade/racetrack";
import { readUnfinished } from "./starts.js";

/** A draft is a track file under this title, which ends in the format's version. */
const TITLE = "Arcade track draft 1\n\n";

/** Where a draft's text is kept. Either function may throw. */
export interface Shelf {
  read(): string | null;
  write(text: string): void;
}

/** Keeps the track that is being drawn, and never writes over a draft that it could not read. */
export class Draft {
  /** Why the drawing is not being kept, or "". */
  trouble = "";
  /** The text of a stored draft that cannot be read. */
  unreadable: string | null = null;

  constructor(private readonly shelf: Shelf) {}

  load(): Track | null {
    let text: string | null = null;
    try {
      text = this.shelf.read();
    } catch {
      // Where nothing can be read, nothing can be written either, and `save` says so.
    }
    this.release();
    if (text === null) return null;
    let cause = "it is damaged, or from a later version";
    try {
      if (text.startsWith(TITLE)) return readUnfinished(text.slice(TITLE.length));
    } catch (error) {
      if (!(error instanceof TrackError)) throw error;
      cause = error.message;
    }
    this.unreadable = text;
    this.trouble = `Your stored draft cannot be read (${cause}). While it is kept, what you draw now is not.`;
    return null;
  }

  save(track: Track): void {
    if (this.unreadable !== null) return;
    try {
      this.shelf.write(TITLE + formatTrack(track));
      this.trouble = "";
    } catch {
      this.trouble = "The draft cannot be stored: the browser's storage is full or turned off. Download it to keep it.";
    }
  }

  /** Lets `save` write over the draft that could not be read. */
  release(): void {
    this.unreadable = null;
    this.trouble = "";
  }
}
