import { describeRoom, GAME_OFFERS, hasSeat } from "@arcade/play/lobby";
import type { RoomInfo } from "@arcade/protocol";
import { button, el } from "../common/dom.js";

/** What a first visit by a room's link shows: the room, and the two ways into it. */
export class Invitation {
  readonly card = el("section", { class: "card invitation-room", hidden: true });
  readonly buttons: HTMLElement;
  private readonly join: HTMLButtonElement;

  constructor(enter: (watch: boolean) => void) {
    this.join = button("Join the game", () => enter(false), { class: "primary" });
    this.buttons = el(
      "div",
      { class: "invitation", hidden: true },
      this.join,
      button("Watch", () => enter(true)),
    );
  }

  /** A private room is in no list, so nothing is known of it. */
  describe(room: RoomInfo | undefined): void {
    this.card.hidden = room === undefined;
    this.join.disabled = room !== undefined && !hasSeat(room);
    if (!room) return;
    this.card.replaceChildren(
      el("img", { src: `assets/${room.game}.svg`, alt: "" }),
      el("h2", {}, el("bdi", {}, room.host), `'s ${GAME_OFFERS[room.game].title}`),
      el("p", {}, GAME_OFFERS[room.game].pitch),
      el("p", { class: "muted" }, describeRoom(room)),
    );
  }
}
