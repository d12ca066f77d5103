import type { Lobby } from "./lobby.js";
import type { Session } from "./session.js";

/** Keeps the room list current for those who asked for it and are in no room. */
export class LiveList {
  /** Each reader, with the last list that they were sent. */
  readonly #readers = new Map<Session, string>();
  readonly #lobby: Lobby;
  readonly #timer: NodeJS.Timeout;

  constructor(lobby: Lobby) {
    this.#lobby = lobby;
    this.#timer = setInterval(() => {
      this.#update().catch((error: unknown) => lobby.emit({ type: "fault", error }));
    }, lobby.settings.listSeconds * 1000);
  }

  async subscribe(session: Session): Promise<void> {
    const text = await this.#text();
    if (session.connected) this.#send(session, text);
  }

  unsubscribe(session: Session): void {
    this.#readers.delete(session);
  }

  close(): void {
    clearInterval(this.#timer);
  }

  async #update(): Promise<void> {
    if (this.#readers.size === 0) return;
    const text = await this.#text();
    for (const [session, last] of this.#readers) {
      if (last !== text && !session.room && session.ready) this.#send(session, text);
    }
  }

  #send(session: Session, text: string): void {
    this.#readers.set(session, text);
    session.connection?.write(text);
  }

  async #text(): Promise<string> {
    return JSON.stringify({ type: "rooms", rooms: await this.#lobby.list() });
  }
}
