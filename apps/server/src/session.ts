import type { RefusalCode } from "@arcade/protocol";
import type { ServerMessage } from "@arcade/protocol/internal";
import { Allowance } from "./allowance.js";
import type { Connection } from "./connection.js";
import type { HostedRoom } from "./hosted-room.js";
import type { Member } from "./room.js";
import type { ServerSettings } from "./settings.js";

/** Rooms that a person may try in a row, however fast. */
const ENTRY_BURST = 10;

/** A person, from their hello until they go. It outlives a connection that drops. */
export class Session implements Member {
  readonly name: string;
  readonly chat: Allowance;
  /** Making a room costs as much as many ticks, and entering one sends to everybody in it. */
  readonly entries: Allowance;
  token = "";
  connection: Connection | null = null;
  room: HostedRoom | null = null;
  /** Counts the wishes to be somewhere, so that one that had to wait can tell that it has been overtaken. */
  requests = 0;

  constructor(name: string, settings: ServerSettings) {
    this.name = name;
    this.chat = new Allowance(1 / settings.chatSeconds, 1);
    this.entries = new Allowance(settings.entriesPerSecond, ENTRY_BURST);
  }

  get connected(): boolean {
    return this.connection !== null;
  }

  get ready(): boolean {
    return this.connection?.ready ?? false;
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
