import { JoinedRoom } from "@arcade/play/common";
import type { Client, RoomState } from "@arcade/protocol";
import { signal } from "@preact/signals";
import { Chat } from "./chat.js";

/** What a person can lay over the game. */
export type SheetName = "help" | "invite" | "pause";

/** The hold that a page has on a room that it runs itself. */
export interface LocalRoom {
  setPaused(paused: boolean): void;
  close(): void;
}

/** One stay in a room, from entering to leaving, through every reconnect and change of seat. */
export class Stay {
  readonly room: JoinedRoom;
  /** The room as of its last change of people. */
  readonly state;
  /** Null against the computer. */
  readonly chat: Chat | null;
  readonly sheet = signal<SheetName | null>(null);

  constructor(
    client: Client,
    state: RoomState,
    readonly local: LocalRoom | null = null,
  ) {
    this.room = new JoinedRoom(client, state);
    this.state = signal(state);
    this.chat = local ? null : new Chat(this.room);
    for (const name of ["joined", "room"] as const) {
      this.room.on(name, () => {
        this.state.value = this.room.state;
      });
    }
  }

  /** A game against the computer stands still under any sheet. */
  showSheet(sheet: SheetName | null): void {
    this.sheet.value = sheet;
    if (!this.local) return;
    this.local.setPaused(sheet !== null);
    this.room.setPaused(sheet !== null);
  }

  /** Gives up the seat. */
  end(): void {
    this.room.close();
    this.room.client.leave();
    this.local?.close();
  }
}
