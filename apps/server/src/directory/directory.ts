import type { RoomInfo } from "@arcade/protocol";

/** A room, and the public URL of the server that it lives on. */
export interface Listing {
  readonly room: RoomInfo;
  readonly url: string;
}

/**
 * Where servers tell each other of their rooms, private ones included. No method throws or rejects, and none waits
 * long: a directory that cannot be reached knows no rooms, and catches up by itself when it is back.
 */
export interface Directory {
  /** Adds or updates a room of this server, and keeps it listed until it is withdrawn. */
  publish(listing: Listing): Promise<void>;
  withdraw(code: string): Promise<void>;
  list(): Promise<Listing[]>;
  find(code: string): Promise<Listing | undefined>;
  /** Withdraws this server's rooms and lets go of connections and timers. */
  close(): Promise<void>;
}

/** The directory of a server that stands alone. */
export class MemoryDirectory implements Directory {
  private readonly listings = new Map<string, Listing>();

  async publish(listing: Listing): Promise<void> {
    this.listings.set(listing.room.code, listing);
  }

  async withdraw(code: string): Promise<void> {
    this.listings.delete(code);
  }

  async list(): Promise<Listing[]> {
    return [...this.listings.values()];
  }

  async find(code: string): Promise<Listing | undefined> {
    return this.listings.get(code);
  }

  async close(): Promise<void> {
    this.listings.clear();
  }
}
