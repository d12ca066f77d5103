import type { Left, RoomInfo } from "@arcade/protocol";
import { cleanText, type RoomOptions, type ServerMessage } from "@arcade/protocol/internal";
import type { ServerSettings } from "../../../../apps/server/src/config/settings.js";
import type { Occupancy } from "../../../../apps/server/src/lobby/admission.js";
import type { Session } from "../../../../apps/server/src/sockets/session.js";
import type { Emit } from "../../../../apps/server/src/telemetry/events.js";
import type { Game, GameFactory, Place, PlayMessage, RoomCost, RoomHost } from "./game.js";
import { labelOf } from "./room-code.js";
import { makeUnique } from "./unique-name.js";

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

/** The last of these people who shares an address with an earlier one. */
function findSurplus(people: readonly Session[]): Session | undefined {
  const addresses = people.map(({ address }) => address);
  return people.filter(({ address }, index) => addresses.indexOf(address) < index).at(-1);
}

/** What every room has, whatever its game: people, chat, a life span, and a wall that exceptions do not pass. */
export class HostedRoom implements RoomHost, Occupancy {
  readonly code: string;
  readonly settings: ServerSettings;
  readonly cost: RoomCost;
  readonly creator: Session;
  /** The address whose share of rooms this is one of. */
  readonly address: string;
  readonly #options: RoomOptions;
  readonly #venue: Venue;
  readonly #game: Game;
  readonly #places = new Map<Session, Place>();
  #emptyTimer: NodeJS.Timeout | undefined;
  #running = false;
  #open = true;

  /** Throws what making the game throws. The creator is to be admitted next. */
  constructor(code: string, options: RoomOptions, cost: RoomCost, creator: Session, venue: Venue) {
    this.code = code;
    this.settings = venue.settings;
    this.#options = options;
    this.cost = cost;
    this.creator = creator;
    this.address = creator.address;
    this.#venue = venue;
    this.#game = venue.makeGame(options, this);
    venue.emit({ type: "room-opened", room: labelOf(code), game: options.game });
  }

  get people(): number {
    return this.#places.size;
  }

  get occupants(): Session[] {
    return [...this.#places.keys()];
  }

  get info(): RoomInfo {
    let players = 0;
    for (const { role } of this.#places.values()) if (role === "player") players++;
    const { seats } = this.#game;
    return {
      ...this.#options,
      code: this.code,
      host: this.creator.ownName,
      seats,
      players,
      watchers: this.people - players,
    };
  }

  admit(session: Session, watch: boolean): void {
    clearTimeout(this.#emptyTimer);
    const names = this.occupants.map(({ name }) => name);
    session.name = makeUnique(session.ownName, names, this.settings.nameLength);
    const admitted = this.#guard(() => {
      this.#places.set(session, this.#game.admit(session, watch));
      return true;
    });
    if (!admitted) {
      session.refuse("unavailable", FAILED.message);
      return;
    }
    session.room = this;
    session.enteredMs = performance.now();
    this.#venue.emit({ type: "joined", room: labelOf(this.code), name: session.name });
    this.#greet(session);
    this.#announce(session);
  }

  /** For a dropped person who is connected again. */
  takeBack(session: Session): void {
    this.#greet(session);
    if (this.#open) this.#venue.changed(this);
  }

  /** For a person who has dropped, and whose place is kept. */
  noteDrop(): void {
    this.#setClock();
    if (this.#open) this.#venue.changed(this);
  }

  /**
   * Frees a place for a newcomer who would find none, if several are kept for people of one address who have only
   * just come: joining and dropping must not hold a room. The one who came last has the least to lose.
   */
  makeWay(watch: boolean): void {
    const { players, seats } = this.info;
    const settledMs = performance.now() - this.settings.graceSeconds * 1000;
    const dropped = this.occupants.filter(({ connected, enteredMs }) => !connected && enteredMs > settledMs);
    const needsSeat = !watch && players >= seats;
    const seated = needsSeat ? dropped.filter((one) => this.#places.get(one)?.role === "player") : [];
    const surplus = findSurplus(seated) ?? (this.people >= this.settings.maxPeople ? findSurplus(dropped) : undefined);
    if (surplus) this.remove(surplus);
  }

  remove(session: Session): void {
    if (!this.#unseat(session)) return;
    this.#guard(() => this.#game.remove(session));
    this.#setClock();
    if (this.#open && this.people === 0) {
      this.#emptyTimer = setTimeout(() => this.close(), this.settings.emptySeconds * 1000);
    }
    this.#announce(session);
  }

  play(session: Session, message: PlayMessage): void {
    this.#guard(() => this.#game.receive(session, message));
  }

  chat(session: Session, line: string): void {
    const text = cleanText(line, this.settings.chatLength);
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

  /** Tells a newcomer, or somebody who is back, where they are and how the game stands. */
  #greet(session: Session): void {
    const place = this.#places.get(session);
    if (!place) return;
    session.send({ type: "joined", room: this.info, ...place });
    this.#guard(() => this.#game.greet(session));
    this.#setClock();
  }

  /** The game runs only while somebody is connected to see it. */
  #setClock(): void {
    const wanted = this.occupants.some(({ connected }) => connected);
    if (wanted === this.#running) return;
    this.#running = wanted;
    this.#guard(() => (wanted ? this.#game.start() : this.#game.stop()));
  }

  #unseat(session: Session): boolean {
    if (!this.#places.delete(session)) return false;
    session.room = null;
    this.#venue.emit({ type: "left", room: labelOf(this.code), name: session.name });
    session.name = session.ownName;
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
