import type { Game, RoomInfo } from "@arcade/protocol";
import { AGAR_ROOM, type RoomOptions } from "@arcade/protocol/internal";
import { ROOM_CODE } from "@arcade/protocol/server";
import type { Directory, Listing } from "./directory.js";
import type { Emit } from "./events.js";
import { HostedRoom, type Venue } from "./hosted-room.js";
import type { GameFactory } from "./room.js";
import { newCode } from "./room-code.js";
import type { Session } from "./session.js";
import type { ServerSettings } from "./settings.js";

/** The room that quick play makes: the defaults, but with both rope seats open, so that two people can meet. */
function standardRoom(game: Game): RoomOptions {
  if (game === "rope") return { game, private: false, coaches: ["human", "human"] };
  const { seats, teams, seconds } = AGAR_ROOM;
  return {
    game,
    private: false,
    seats: seats.default,
    teams: teams.default,
    freeForAll: false,
    seconds: seconds.default,
  };
}

/** This server's rooms, and the ways into them and into those of other servers. */
export class Lobby implements Venue {
  readonly settings: ServerSettings;
  readonly emit: Emit;
  readonly makeGame: GameFactory;
  readonly #directory: Directory;
  readonly #url: string;
  readonly #rooms = new Map<string, HostedRoom>();
  #lookUp: Promise<Listing[]> | null = null;

  constructor(settings: ServerSettings, emit: Emit, makeGame: GameFactory, directory: Directory, url: string) {
    this.settings = settings;
    this.emit = emit;
    this.makeGame = makeGame;
    this.#directory = directory;
    this.#url = url;
  }

  room(code: string): HostedRoom | undefined {
    return this.#rooms.get(code);
  }

  /** The URL of the other server that has this room. */
  async ownerOf(code: string): Promise<string | undefined> {
    const listing = ROOM_CODE.test(code) ? await this.#directory.find(code) : undefined;
    return listing?.url === this.#url ? undefined : listing?.url;
  }

  /** Every server's public rooms. */
  async list(): Promise<RoomInfo[]> {
    return this.#publicRooms(await this.#listings()).map(({ room }) => room);
  }

  create(session: Session, options: RoomOptions): void {
    session.requests++;
    const { maxRooms } = this.settings;
    // Empty rooms give way, or one person could hold them all by creating and leaving.
    if (this.#rooms.size >= maxRooms) [...this.#rooms.values()].find((room) => room.people === 0)?.close();
    if (this.#rooms.size >= maxRooms) {
      session.refuse("too-many-rooms", `The server is at its limit of ${maxRooms} rooms. Join one, or try later.`);
      return;
    }
    let code = newCode(options.private);
    while (this.#rooms.has(code)) code = newCode(options.private);
    let room: HostedRoom;
    try {
      room = new HostedRoom(code, options, session.name, this);
    } catch (error) {
      this.emit({ type: "fault", error });
      session.refuse("unavailable", "The server could not make that room. Try other settings.");
      return;
    }
    this.#rooms.set(code, room);
    this.#enter(session, room, false);
  }

  async join(session: Session, code: string, watch: boolean): Promise<void> {
    const request = ++session.requests;
    const room = this.#rooms.get(code);
    if (room) return this.#enter(session, room, watch);
    const url = await this.ownerOf(code);
    if (session.requests !== request) return;
    if (url) this.#redirect(session, url, code);
    else session.refuse("no-such-room", "There is no such room: it may have closed. Check the link, or pick another.");
  }

  /** Joins the fullest room that has a seat, else makes one. */
  async quick(session: Session, game: Game): Promise<void> {
    const request = ++session.requests;
    const listings = await this.#listings();
    if (session.requests !== request) return;
    const [best] = this.#publicRooms(listings)
      .filter(({ room }) => room.game === game && room.players < room.seats)
      .filter(({ room }) => room.players + room.watchers < this.settings.maxPeople)
      .sort((a, b) => b.room.players - a.room.players);
    if (!best) return this.create(session, standardRoom(game));
    const room = this.#rooms.get(best.room.code);
    if (room) this.#enter(session, room, false);
    else this.#redirect(session, best.url, best.room.code);
  }

  leave(session: Session): void {
    session.requests++;
    session.room?.remove(session);
    session.send({ type: "left", reason: "left", message: "You left the room." });
  }

  changed(room: HostedRoom): void {
    void this.#directory.publish({ room: room.info, url: this.#url });
  }

  closed(room: HostedRoom): void {
    this.#rooms.delete(room.code);
    void this.#directory.withdraw(room.code);
  }

  close(): void {
    for (const room of this.#rooms.values()) room.close({ reason: "closed", message: "The server has stopped." });
  }

  #enter(session: Session, room: HostedRoom, watch: boolean): void {
    const { maxPeople } = this.settings;
    if (room.people >= maxPeople && session.room !== room) {
      session.refuse("room-full", `That room is at its limit of ${maxPeople} people. Pick another, or try later.`);
      return;
    }
    session.room?.remove(session);
    room.admit(session, watch);
  }

  #redirect(session: Session, url: string, room: string): void {
    session.room?.remove(session);
    session.send({ type: "redirect", url, room });
  }

  /** However many ask at once, the directory is asked once. */
  #listings(): Promise<Listing[]> {
    this.#lookUp ??= this.#directory.list().finally(() => {
      this.#lookUp = null;
    });
    return this.#lookUp;
  }

  /** This server's own come first and from memory, so they are current even while the directory is down. */
  #publicRooms(listings: readonly Listing[]): Listing[] {
    const own = [...this.#rooms.values()].map((room) => ({ room: room.info, url: this.#url }));
    return [...own, ...listings.filter(({ url }) => url !== this.#url)].filter(({ room }) => !room.private);
  }
}
