import type { RefusalCode } from "@arcade/protocol";
import type { ServerMessage } from "@arcade/protocol/internal";

/** What carries messages to a person: a socket, or the loopback. */
export interface Transport {
  readonly open: boolean;
  /** Whether the client has read enough to be sent what could as well be skipped. */
  readonly ready: boolean;
  /** Sends a string as a text frame and bytes as a binary one. */
  write(data: string | Uint8Array): void;
  refuse(code: RefusalCode, message: string): void;
}

/** Somebody who can be in a room. The object stays the same when they drop and come back. */
export class Person {
  /** What their room calls them: no two people in it share a name. */
  name: string;
  /** Null while they are dropped: their seat is kept, and what is sent to them is lost. */
  connection: Transport | null = null;

  constructor(readonly ownName: string) {
    this.name = ownName;
  }

  get connected(): boolean {
    return this.connection?.open ?? false;
  }

  send(message: ServerMessage): void {
    this.connection?.write(JSON.stringify(message));
  }

  refuse(code: RefusalCode, message: string): void {
    this.connection?.refuse(code, message);
  }
}
