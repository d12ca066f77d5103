import type { RefusalCode } from "@arcade/protocol";
import type { Transport } from "../room/person.js";

/** The end of a connection that answers the client. */
export interface Peer {
  receive(text: string): void;
  hangUp(): void;
}

type Listener = (event: object) => void;

/** As much of a WebSocket as a `Client` uses. As on a real one, nothing arrives during the call that sends it. */
export class LoopbackSocket {
  binaryType = "arraybuffer";
  private readonly listeners: { readonly type: string; readonly listener: Listener }[] = [];
  private readonly peer: Peer;
  private closed = false;

  constructor(accept: (transport: Transport) => Peer) {
    // A frame shares its buffer with others, and the client takes a whole buffer.
    const write = (data: string | Uint8Array): void =>
      this.dispatch("message", { data: typeof data === "string" ? data : data.slice().buffer });
    const refuse = (code: RefusalCode, message: string): void =>
      write(JSON.stringify({ type: "refused", code, message }));
    this.peer = accept({ open: true, ready: true, write, refuse });
    this.dispatch("open", {});
  }

  addEventListener(type: string, listener: Listener): void {
    this.listeners.push({ type, listener });
  }

  send(text: string): void {
    if (!this.closed) this.peer.receive(text);
  }

  close(): void {
    if (this.closed) return;
    this.dispatch("close", {});
    this.closed = true;
    this.peer.hangUp();
  }

  private dispatch(type: string, event: object): void {
    if (this.closed) return;
    queueMicrotask(() => {
      for (const entry of this.listeners) if (entry.type === type) entry.listener(event);
    });
  }
}
