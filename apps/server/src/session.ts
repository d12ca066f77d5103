import type { RefusalCode, ServerMessage } from "@arcade/protocol";
import { Allowance } from "./allowance.js";
import type { Connection } from "./connection.js";
import type { HostedRoom } from "./hosted-room.js";
import type { Member } from "./room.js";
import type { ServerSettings } from "./settings.js";

/** A person, from their hello until they go. It outlives a connection that drops. */
export class Session implements Member {
  readonly name: string;
  readonly chat: Allowance;
  token = "";
  connection: Connection | null = null;
  room: HostedRoom | null = null;
  /** Counts the wishes to be somewhere, so that one that had to wait can tell that it has been overtaken. */
  requests = 0;

  constructor(name: string, settings: ServerSettings) {
    this.name = name;
    this.chat = new Allowance(1 / settings.chatSeconds, 1);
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
