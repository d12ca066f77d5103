import type { RefusalCode } from "@arcade/protocol";
import type { ServerMessage } from "@arcade/protocol/internal";
import type { Member } from "../../../../packages/rooms/src/room/game.js";
import type { HostedRoom } from "../../../../packages/rooms/src/room/room.js";
import type { ServerSettings } from "../config/settings.js";
import { Allowance } from "../limits/token-bucket.js";
import type { Connection } from "./connection.js";

/** Rooms that a person may try in a row, however fast. */
const ENTRY_BURST = 10;

/** A person, from their hello until they go. It outlives a connection that drops. */
export class Session implements Member {
  /** The name that they gave. */
  readonly ownName: string;
  /** What their room calls them: no two people in it share a name. */
  name: string;
  /** That of their latest connection. */
  address = "";
  /** Making a room costs as much as many ticks, and entering one sends to everybody in it. */
  readonly entries: Allowance;
  token = "";
  connection: Connection | null = null;
  room: HostedRoom | null = null;
  /** When they entered it, by `performance.now()`. */
  enteredMs = 0;
  readonly #chatMs: number;
  readonly #sinceMs = performance.now();
  #chattedMs = -Infinity;

  constructor(name: string, settings: ServerSettings) {
    this.ownName = name;
    this.name = name;
    this.#chatMs = settings.chatSeconds * 1000;
    this.entries = new Allowance(settings.entriesPerSecond, ENTRY_BURST);
  }

  get connected(): boolean {
    return this.connection?.open ?? false;
  }

  get mustWaitToChat(): boolean {
    return performance.now() - this.#chattedMs < this.#chatMs;
  }

  /** Whether they came less long ago than the wait between two chat lines. */
  get isNewcomer(): boolean {
    return performance.now() - this.#sinceMs < this.#chatMs;
  }

  get ready(): boolean {
    return this.connection?.ready ?? false;
  }

  noteChat(): void {
    this.#chattedMs = performance.now();
  }

  send(message: ServerMessage): void {
    this.connection?.send(message);
  }

  sendView(bytes: Uint8Array): void {
    this.connection?.write(bytes);
  }

  refuse(code: RefusalCode, message: string): void {
    this.connection?.refuse(code, message);
  }
}
