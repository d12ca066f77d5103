import type { Left, RoomInfo } from "@arcade/protocol";
import { cleanText, type RoomOptions, type ServerMessage } from "@arcade/protocol/internal";
import type { Emit } from "./events.js";
import type { Game, GameFactory, Place, PlayMessage, RoomHost } from "./room.js";
import { labelOf } from "./room-code.js";
import type { Session } from "./session.js";
import type { ServerSettings } from "./settings.js";

/** What a room needs of the server around it. */
export interface Venue {
  readonly settings: ServerSettings;
  readonly emit: Emit;
  readonly makeGame: GameFactory;
  changed(room: HostedRoom): void;
  closed(room: HostedRoom): void;
}

const FAILED: Left = { reason: "error", message: "The room broke and had to close. Join or create another." };
const EMPTY: Left = { reason: "empty", message: "The room was empty." };

/** What every room has, whatever its game: people, chat, a life span, and a wall that exceptions do not pass. */
export class HostedRoom implements RoomHost {
  readonly code: string;
  readonly settings: ServerSettings;
  readonly #options: RoomOptions;
  readonly #creator: string;
  readonly #venue: Venue;
  readonly #game: Game;
  readonly #places = new Map<Session, Place>();
  #emptyTimer: NodeJS.Timeout | undefined;
  #open = true;

  /** Throws what making the game throws. The creator is to be admitted next. */
  constructor(code: string, options: RoomOptions, creator: string, venue: Venue) {
    this.code = code;
    this.settings = venue.settings;
    this.#options = options;
    this.#creator = creator;
    this.#venue = venue;
    this.#game = venue.makeGame(options, this);
    venue.emit({ type: "room-opened", room: labelOf(code), game: options.game });
  }

  get people(): number {
    return this.#places.size;
  }

  get info(): RoomInfo {
    let players = 0;
    for (const { role } of this.#places.values()) if (role === "player") players++;
    const { seats } = this.#game;
    return { ...this.#options, code: this.code, host: this.#creator, seats, players, watchers: this.people - players };
  }

  admit(session: Session, watch: boolean): void {
    clearTimeout(this.#emptyTimer);
    const admitted = this.#guard(() => {
      this.#places.set(session, this.#game.admit(session, watch));
      return true;
    });
    if (!admitted) {
      session.refuse("unavailable", FAILED.message);
      return;
    }
    session.room = this;
    this.#venue.emit({ type: "joined", room: labelOf(this.code), name: session.name });
    this.greet(session);
    if (this.people === 1) this.#guard(() => this.#game.start());
    this.#announce(session);
  }

  /** Tells a newcomer, or somebody who is back, where they are and how the game stands. */
  greet(session: Session): void {
    const place = this.#places.get(session);
    if (!place) return;
    session.send({ type: "joined", room: this.info, ...place });
    this.#guard(() => this.#game.greet(session));
  }

  remove(session: Session): void {
    if (!this.#unseat(session)) return;
    this.#guard(() => {
      this.#game.remove(session);
      if (this.people > 0) return;
      this.#game.stop();
      this.#emptyTimer = setTimeout(() => this.close(), this.settings.emptySeconds * 1000);
    });
    this.#announce(session);
  }

  play(session: Session, message: PlayMessage): void {
    this.#guard(() => this.#game.receive(session, message));
  }

  chat(session: Session, line: string): void {
    const { chatLength, chatSeconds } = this.settings;
    if (!session.chat.take()) {
      session.refuse("chat-too-fast", `That line was not sent: wait ${chatSeconds} s between lines.`);
      return;
    }
    const text = cleanText(line, chatLength);
    if (text) this.broadcast({ type: "chat", from: session.name, text });
  }

  log(): string | undefined {
    return this.#guard(() => this.#game.log?.());
  }

  broadcast(message: ServerMessage, except?: Session): void {
    const text = JSON.stringify(message);
    for (const session of this.#places.keys()) if (session !== except) session.connection?.write(text);
  }

  ticked(tookMs: number, lateMs: number): void {
    this.#venue.emit({ type: "tick", tookMs, lateMs });
  }

  fail(error: unknown): void {
    this.#venue.emit({ type: "fault", room: labelOf(this.code), error });
    this.close(FAILED);
  }

  close(why: Left = EMPTY): void {
    if (!this.#open) return;
    this.#open = false;
    clearTimeout(this.#emptyTimer);
    this.broadcast({ type: "left", ...why });
    for (const session of this.#places.keys()) this.#unseat(session);
    try {
      this.#game.close();
    } catch (error) {
      this.fail(error);
    }
    this.#venue.emit({ type: "room-closed", room: labelOf(this.code), game: this.#options.game, reason: why.reason });
    this.#venue.closed(this);
  }

  #unseat(session: Session): boolean {
    if (!this.#places.delete(session)) return false;
    session.room = null;
    this.#venue.emit({ type: "left", room: labelOf(this.code), name: session.name });
    return true;
  }

  #announce(mover: Session): void {
    if (!this.#open) return;
    this.broadcast({ type: "room", room: this.info }, mover);
    this.#venue.changed(this);
  }

  #guard<Result>(work: () => Result): Result | undefined {
    try {
      return this.#open ? work() : undefined;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }
}
