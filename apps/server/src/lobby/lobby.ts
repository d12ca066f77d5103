import type { Game, RefusalCode, RoomInfo } from "@arcade/protocol";
import { AGAR_ROOM, type RoomOptions } from "@arcade/protocol/internal";
import { ROOM_CODE } from "@arcade/protocol/server";
import { estimateCost } from "../../../../packages/rooms/src/games/table.js";
import type { GameFactory } from "../../../../packages/rooms/src/room/game.js";
import { HostedRoom, type Venue } from "../../../../packages/rooms/src/room/room.js";
import { newCode } from "../../../../packages/rooms/src/room/room-code.js";
import type { ServerSettings } from "../config/settings.js";
import type { Directory, Listing } from "../directory/directory.js";
import type { AddressLimits } from "../limits/address-limits.js";
import type { Session } from "../sockets/session.js";
import type { Emit } from "../telemetry/events.js";
import { findOverrun, type Occupancy, runningLoad } from "./admission.js";

interface Refusal {
  readonly code: RefusalCode;
  readonly message: string;
}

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
  readonly #limits: AddressLimits;
  readonly #rooms = new Map<string, HostedRoom>();
  #lookUp: Promise<Listing[]> | null = null;

  constructor(
    settings: ServerSettings,
    emit: Emit,
    makeGame: GameFactory,
    directory: Directory,
    url: string,
    limits: AddressLimits,
  ) {
    this.settings = settings;
    this.emit = emit;
    this.makeGame = makeGame;
    this.#directory = directory;
    this.#url = url;
    this.#limits = limits;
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

  /** Why the load does not allow this person, at this address, to be in the room. */
  findRefusal(session: Session, room: Occupancy, address = session.address): Refusal | undefined {
    const { maxLoad, loadPerAddress } = this.settings;
    const budget = { server: maxLoad, kept: loadPerAddress, share: (of: string) => this.#limits.share(of).load };
    const overrun = findOverrun([...this.#rooms.values()], session, room, address, budget);
    if (!overrun) return undefined;
    const cause =
      overrun === "server"
        ? `The server is full: that would pass its load limit of ${maxLoad}.`
        : `Your address has its share of the server: that would pass its load limit of ${loadPerAddress}.`;
    return room.occupants.length === 0
      ? { code: "too-many-rooms", message: `${cause} Join a running room, make a smaller one, or try later.` }
      : { code: "room-full", message: `${cause} Try later.` };
  }

  create(session: Session, options: RoomOptions): void {
    const cost = estimateCost(options, this.settings);
    const refusal = this.findRefusal(session, { cost, occupants: [] }) ?? this.#makeSpace(session);
    if (refusal) {
      session.refuse(refusal.code, refusal.message);
      return;
    }
    let code = newCode(options.private);
    while (this.#rooms.has(code)) code = newCode(options.private);
    let room: HostedRoom;
    try {
      room = new HostedRoom(code, options, cost, session, this);
    } catch (error) {
      this.emit({ type: "fault", error });
      session.refuse("unavailable", "The server could not make that room. Try other settings.");
      return;
    }
    this.#rooms.set(code, room);
    session.room?.remove(session);
    room.admit(session, false);
  }

  async join(session: Session, code: string, watch: boolean): Promise<void> {
    const { connection } = session;
    const room = this.#rooms.get(code);
    if (room) return this.#enter(session, room, watch);
    const url = await this.ownerOf(code);
    if (session.connection !== connection) return;
    if (url) this.#redirect(session, url, code);
    else session.refuse("no-such-room", "There is no such room: it may have closed. Check the link, or pick another.");
  }

  /** Joins the fullest room that has a seat, else makes one. */
  async quick(session: Session, game: Game): Promise<void> {
    const { connection } = session;
    const listings = await this.#listings();
    if (session.connection !== connection || !session.connected) return;
    const best = this.#publicRooms(listings)
      .filter(({ room }) => room.game === game && room.players < room.seats)
      .filter(({ room }) => room.players + room.watchers < this.settings.maxPeople)
      .sort((a, b) => b.room.players - a.room.players)
      .find(({ room }) => {
        const own = this.#rooms.get(room.code);
        return !own || !this.findRefusal(session, own);
      });
    if (!best) return this.create(session, standardRoom(game));
    const room = this.#rooms.get(best.room.code);
    if (room) this.#enter(session, room, false);
    else this.#redirect(session, best.url, best.room.code);
  }

  leave(session: Session): void {
    session.room?.remove(session);
    session.send({ type: "left", reason: "left", message: "You left the room." });
  }

  changed(room: HostedRoom): void {
    void this.#directory.publish({ room: room.info, url: this.#url });
    this.#reportLoad();
  }

  closed(room: HostedRoom): void {
    this.#rooms.delete(room.code);
    void this.#directory.withdraw(room.code);
    this.#reportLoad();
  }

  close(): void {
    for (const room of this.#rooms.values()) room.close({ reason: "closed", message: "The server has stopped." });
  }

  #reportLoad(): void {
    this.emit({ type: "load", load: runningLoad([...this.#rooms.values()]) });
  }

  /** At a limit on rooms an empty one gives way, but a private one only to its maker: its link may be on its way. */
  #makeSpace(session: Session): Refusal | undefined {
    const { maxRooms } = this.settings;
    const share = this.#limits.share(session.address).rooms;
    const all = [...this.#rooms.values()];
    const own = all.filter(({ address }) => address === session.address);
    const overShare = own.length >= share;
    if (!overShare && all.length < maxRooms) return undefined;
    const empty = (overShare ? own : all).filter(({ people }) => people === 0);
    const spare = empty.find(({ info }) => !info.private) ?? empty.find(({ creator }) => creator === session);
    spare?.close();
    if (spare) return undefined;
    const limit = overShare ? `${share} rooms from one address` : `${maxRooms} rooms`;
    return { code: "too-many-rooms", message: `The server is at its limit of ${limit}. Join one, or try later.` };
  }

  #enter(session: Session, room: HostedRoom, watch: boolean): void {
    const { maxPeople } = this.settings;
    const refusal = this.findRefusal(session, room);
    if (refusal) {
      session.refuse(refusal.code, refusal.message);
      return;
    }
    if (session.room === room) room.remove(session);
    room.makeWay(watch);
    if (room.people >= maxPeople) {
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
