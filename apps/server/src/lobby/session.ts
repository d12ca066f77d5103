import { FIRST_GAMES } from "@arcade/protocol/server";
import { Person, type Transport } from "@arcade/rooms";
import type { ServerSettings } from "../config/settings.js";
import { TokenBucket } from "../limits/token-bucket.js";
import type { HostedRoom } from "./hosted-room.js";

/** Rooms that a person may try in a row, however fast. */
const ENTRY_BURST = 10;

/** A person, from their hello until they go. It outlives a connection that drops. */
export class Session<Link extends Transport = Transport> extends Person {
  declare connection: Link | null;
  /** That of their latest connection. */
  address = "";
  /** Making a room costs as much as many ticks, and entering one sends to everybody in it. */
  readonly entries: TokenBucket;
  token = "";
  /** The games that their client can play. */
  games = FIRST_GAMES;
  room: HostedRoom | null = null;
  /** When they entered it, by `performance.now()`. */
  enteredMs = 0;
  private readonly chatMs: number;
  private readonly sinceMs = performance.now();
  private chattedMs = -Infinity;

  constructor(name: string, settings: ServerSettings) {
    super(name);
    this.chatMs = settings.chatSeconds * 1000;
    this.entries = new TokenBucket(settings.entriesPerSecond, ENTRY_BURST);
  }

  get mustWaitToChat(): boolean {
    return performance.now() - this.chattedMs < this.chatMs;
  }

  /** Whether they came less long ago than the wait between two chat lines. */
  get isNewcomer(): boolean {
    return performance.now() - this.sinceMs < this.chatMs;
  }

  noteChat(): void {
    this.chattedMs = performance.now();
  }
}
