import "./lobby.css";
import { describeRoom, GAME_OFFERS, hasSeat } from "@arcade/play/lobby";
import type { Game, RoomInfo, RoomRequest } from "@arcade/protocol";
import { GAMES } from "@arcade/protocol/internal";
import { button, el } from "../common/dom.js";
import { createForm } from "./create-form.js";
import { Invitation } from "./invitation.js";

/** What a person can ask for in the lobby. */
export interface Wishes {
  quick(game: Game): void;
  create(room: RoomRequest): void;
  join(code: string, watch: boolean): void;
}

/** The first screen. It lasts as long as the page, so its fields keep what was typed. */
export class Lobby {
  private readonly tagline = el("p", { class: "tagline muted" });
  private readonly nameField = el("input", {
    autocomplete: "nickname",
    placeholder: "Guest",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  private readonly rooms = el("ul", { class: "rooms" });
  private readonly empty = el(
    "p",
    { class: "rooms-empty muted" },
    "No rooms yet. Start one, and send a friend its link.",
  );
  private readonly invitation = new Invitation((watch) => this.invitedTo && this.wishes.join(this.invitedTo, watch));
  private readonly offers: HTMLElement;
  readonly element: HTMLElement;
  private invitedTo: string | null = null;

  constructor(
    name: string,
    private readonly wishes: Wishes,
  ) {
    this.nameField.value = name;
    const label = el("label", { class: "field" }, el("span", {}, "Your name"), this.nameField);
    const naming = el("form", { class: "naming" }, label, this.invitation.buttons);
    naming.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.invitedTo) wishes.join(this.invitedTo, false);
      else wishes.quick("agar");
    });
    const list = el("section", { class: "card" }, el("h2", {}, "Open rooms"), this.empty, this.rooms);
    this.offers = el(
      "div",
      { class: "offers" },
      ...GAMES.map((game) => this.gameCard(game)),
      list,
      createForm(wishes.create),
    );
    this.element = el(
      "main",
      { class: "lobby" },
      el("h1", {}, "Arcade"),
      this.tagline,
      this.invitation.card,
      naming,
      this.offers,
    );
  }

  get name(): string {
    return this.nameField.value.trim() || this.nameField.placeholder;
  }

  /** With a room's code, it asks only for a name before joining. */
  show(view: HTMLElement, code: string | null = null): void {
    this.invitedTo = code;
    this.tagline.textContent = code ? "You are invited to a game." : "Pick a game. Send a friend the link.";
    this.invitation.buttons.hidden = code === null;
    this.invitation.describe(undefined);
    this.offers.hidden = code !== null;
    if (!this.element.isConnected) view.replaceChildren(this.element);
    // On a phone the focus would raise a keyboard over the page.
    if (matchMedia("(pointer: fine)").matches) this.nameField.focus();
  }

  list(rooms: readonly RoomInfo[]): void {
    const focused = this.rooms.querySelector(":focus")?.id;
    this.invitation.describe(rooms.find(({ code }) => code === this.invitedTo));
    this.empty.hidden = rooms.length > 0;
    this.rooms.replaceChildren(...rooms.map((room) => this.row(room)));
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  }

  private gameCard(game: Game): HTMLElement {
    return el(
      "section",
      { class: "card offer" },
      el("img", { src: `assets/${game}.svg`, alt: "" }),
      el("div", {}, el("h2", {}, GAME_OFFERS[game].title), el("p", { class: "muted" }, GAME_OFFERS[game].pitch)),
      button(`Play ${game}`, () => this.wishes.quick(game), { class: "primary" }),
    );
  }

  private row(room: RoomInfo): HTMLElement {
    const action = (label: string, watch: boolean): HTMLElement =>
      button(label, () => this.wishes.join(room.code, watch), {
        id: `${label}-${room.code}`,
        "aria-label": `${label} ${room.host}'s ${room.game} room`,
        disabled: !watch && !hasSeat(room),
      });
    const title = el("strong", {}, el("bdi", {}, room.host), `'s ${GAME_OFFERS[room.game].title}`);
    const facts = el("small", { class: "muted" }, describeRoom(room));
    return el("li", {}, el("div", {}, title, facts), action("Join", false), action("Watch", true));
  }
}
