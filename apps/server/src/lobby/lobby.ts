import { type Game, Refusal, type RoomInfo } from "@arcade/protocol";
import type { RoomOptions } from "@arcade/protocol/internal";
import { NO_SUCH_ROOM, ROOM_CODE, requestQuickRoom } from "@arcade/protocol/server";
import { drawCode, type GameModule, type GameTable, REAL_TIME, type RoomCost, type RoomServices } from "@arcade/rooms";
import type { ServerSettings } from "../config/settings.js";
import type { Directory, Listing } from "../directory/directory.js";
import type { AddressLimits } from "../limits/address-limits.js";
import type { Emit } from "../telemetry/events.js";
import { findOverrun, type Occupancy, runningLoad } from "./admission.js";
import { HostedRoom } from "./hosted-room.js";
import type { Session } from "./session.js";
import { findSpareRoom } from "./spare-room.js";

/** A client cannot even read the `joined` of a game that came after it. */
function checkGame(session: Session, { game }: RoomInfo): void {
  if (session.games.includes(game)) return;
  throw new Refusal(
    "unavailable",
    `That is a ${game} room, which this version cannot play. Update Arcade, or open the link in a browser.`,
  );
}

/** This server's rooms, and the ways into them and into those of other servers. A way that is shut throws a `Refusal`. */
export class Lobby implements RoomServices {
  readonly clock = REAL_TIME;
  private readonly rooms = new Map<string, HostedRoom>();
  private lookUp: Promise<Listing[]> | null = null;

  constructor(
    readonly settings: ServerSettings,
    readonly emit: Emit,
    private readonly games: GameTable,
    private readonly directory: Directory,
    private readonly url: string,
    private readonly limits: AddressLimits,
  ) {}

  estimateCost(options: RoomOptions): RoomCost {
    const module: GameModule = this.games[options.game];
    return module.estimateCost(options, this.settings);
  }

  room(code: string): HostedRoom | undefined {
    return this.rooms.get(code);
  }

  /** The URL of the other server that has this room. */
  async findOwner(code: string): Promise<string | undefined> {
    return (await this.findElsewhere(code))?.url;
  }

  /** The facts of any server's room. */
  async peek(code: string): Promise<RoomInfo | null> {
    const own = this.rooms.get(code);
    if (own) own.linkUsed = true;
    return own?.info ?? (await this.findElsewhere(code))?.room ?? null;
  }

  /** Every server's public rooms. */
  async list(): Promise<RoomInfo[]> {
    return this.publicRooms(await this.listings()).map(({ room }) => room);
  }

  /** Why the load does not allow this person, at this address, to be in the room. */
  findRefusal(session: Session, room: Occupancy, address = session.address): Refusal | undefined {
    const { maxLoad, loadPerAddress } = this.settings;
    const budget = { server: maxLoad, kept: loadPerAddress, share: (of: string) => this.limits.share(of).load };
    const overrun = findOverrun([...this.rooms.values()], session, room, address, budget);
    if (!overrun) return undefined;
    const cause =
      overrun === "server"
        ? `The server is full: that would pass its load limit of ${maxLoad}.`
        : `Your address has its share of the server: that would pass its load limit of ${loadPerAddress}.`;
    return room.occupants.length === 0
      ? new Refusal("too-many-rooms", `${cause} Join a running room, make a smaller one, or try later.`)
      : new Refusal("room-full", `${cause} Try later.`);
  }

  create(session: Session, { type: _, ...options }: { type: "create" } & RoomOptions): void {
    const cost = this.estimateCost(options);
    const refusal = this.findRefusal(session, { cost, occupants: [] });
    if (refusal) throw refusal;
    this.makeSpace(session);
    let code = drawCode(options.private);
    while (this.rooms.has(code)) code = drawCode(options.private);
    let room: HostedRoom;
    try {
      room = new HostedRoom(cost, code, options, this.games[options.game], session, this);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.emit({ type: "fault", error });
      throw new Refusal("unavailable", "The server could not make that room. Try other settings.");
    }
    this.rooms.set(code, room);
    session.room?.remove(session);
    room.admit(session, false);
  }

  async join(session: Session, code: string, watch: boolean): Promise<void> {
    const { connection } = session;
    const room = this.rooms.get(code);
    if (room) {
      checkGame(session, room.info);
      return this.enter(session, room, watch);
    }
    const url = await this.findOwner(code);
    if (session.connection !== connection) return;
    if (!url) throw new Refusal("no-such-room", NO_SUCH_ROOM);
    this.redirect(session, url, code);
  }

  /** Joins the fullest room that has a seat, else makes one. */
  async quick(session: Session, game: Game): Promise<void> {
    const { connection } = session;
    const listings = await this.listings();
    if (session.connection !== connection || !session.connected) return;
    const best = this.publicRooms(listings)
      .filter(({ room }) => room.game === game && room.players < room.seats)
      .filter(({ room }) => room.players + room.watchers < this.settings.maxPeople)
      .sort((a, b) => b.room.players - a.room.players)
      .find(({ room }) => {
        const own = this.rooms.get(room.code);
        return !own || !this.findRefusal(session, own);
      });
    if (!best) return this.create(session, requestQuickRoom(game));
    const room = this.rooms.get(best.room.code);
    if (room) this.enter(session, room, false);
    else this.redirect(session, best.url, best.room.code);
  }

  leave(session: Session): void {
    session.room?.remove(session);
    session.send({ type: "left", reason: "left", message: "You left the room." });
  }

  changed(room: RoomInfo): void {
    this.rooms.get(room.code)?.noteUse();
    void this.directory.publish({ room, url: this.url });
    this.reportLoad();
  }

  closed(code: string): void {
    this.rooms.delete(code);
    void this.directory.withdraw(code);
    this.reportLoad();
  }

  close(): void {
    for (const room of this.rooms.values()) room.close({ reason: "closed", message: "The server has stopped." });
  }

  private async findElsewhere(code: string): Promise<Listing | undefined> {
    const listing = ROOM_CODE.test(code) ? await this.directory.find(code) : undefined;
    return listing?.url === this.url ? undefined : listing;
  }

  private reportLoad(): void {
    this.emit({ type: "load", load: runningLoad([...this.rooms.values()]) });
  }

  /** At a limit on rooms, one that nobody will miss gives way. */
  private makeSpace(session: Session): void {
    const { maxRooms } = this.settings;
    const share = this.limits.share(session.address).rooms;
    const all = [...this.rooms.values()];
    const own = all.filter(({ address }) => address === session.address);
    const overShare = own.length >= share;
    if (!overShare && all.length < maxRooms) return;
    const spare = findSpareRoom(overShare ? own : all, session);
    const limit = overShare ? `${share} rooms from one address` : `${maxRooms} rooms`;
    if (!spare) throw new Refusal("too-many-rooms", `The server is at its limit of ${limit}. Join one, or try later.`);
    spare.close();
  }

  private enter(session: Session, room: HostedRoom, watch: boolean): void {
    const { maxPeople } = this.settings;
    const refusal = this.findRefusal(session, room);
    if (refusal) throw refusal;
    room.makeWay(watch, this.settings);
    if (session.room !== room && room.occupants.length >= maxPeople)
      throw new Refusal("room-full", `That room is at its limit of ${maxPeople} people. Pick another, or try later.`);
    if (session.room !== room) session.room?.remove(session);
    room.linkUsed = true;
    room.admit(session, watch);
  }

  private redirect(session: Session, url: string, room: string): void {
    session.room?.remove(session);
    session.send({ type: "redirect", url, room });
  }

  /** However many ask at once, the directory is asked once. */
  private listings(): Promise<Listing[]> {
    this.lookUp ??= this.directory.list().finally(() => {
      this.lookUp = null;
    });
    return this.lookUp;
  }

  /** This server's own come first and from memory, so they are current even while the directory is down. */
  private publicRooms(listings: readonly Listing[]): Listing[] {
    const own = [...this.rooms.values()].map((room) => ({ room: room.info, url: this.url }));
    return [...own, ...listings.filter(({ url }) => url !== this.url)].filter(({ room }) => !room.private);
  }
}
