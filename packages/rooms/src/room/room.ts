import type { ChatLine, Left, RoomInfo } from "@arcade/protocol";
import { cleanText, type RoomOptions, type ServerMessage } from "@arcade/protocol/internal";
import type { PlayMessage } from "@arcade/protocol/server";
import { type Clock, PausableClock, type Timer } from "../time/clock.js";
import type { GameModule, HostedGame, Place, RoomHost } from "./game.js";
import type { Person } from "./person.js";
import { shortenCode } from "./room-code.js";
import type { RoomSettings } from "./settings.js";
import { makeUnique } from "./unique-name.js";

/** What happens in a room, for logs and metrics. */
export type RoomEvent =
  | { readonly type: "room-opened"; readonly room: string; readonly game: string }
  | { readonly type: "room-closed"; readonly room: string; readonly game: string; readonly reason: string }
  | { readonly type: "joined" | "left"; readonly room: string; readonly name: string }
  | { readonly type: "tick"; readonly tookMs: number; readonly lateMs: number }
  | { readonly type: "fault"; readonly error: unknown; readonly room?: string };

/** What a room needs of the server, or the loopback, around it. */
export interface RoomServices {
  readonly settings: RoomSettings;
  readonly clock: Clock;
  emit(event: RoomEvent): void;
  changed(room: RoomInfo): void;
  closed(code: string): void;
}

const FAILED: Left = { reason: "error", message: "The room broke and had to close. Join or create another." };
const EMPTY: Left = { reason: "empty", message: "The room was empty." };
/** The chat tells of at most so many comings and goings in so long, or they would push people's lines out of sight. */
const NEWS = { lines: 4, ms: 10_000 };
/** Somebody who is back after a drop is sent so many of the latest chat lines. */
const HISTORY_LINES = 50;

/** What every room has, whatever its game: people, chat, a clock, a life span, and a wall that exceptions do not pass. */
export class Room<Occupant extends Person> implements RoomHost {
  readonly settings: RoomSettings;
  readonly clock: PausableClock;
  protected readonly places = new Map<Occupant, Place>();
  private readonly options: RoomOptions;
  private readonly game: HostedGame;
  private emptyTimer: Timer | undefined;
  private newsTimesMs: number[] = [];
  private readonly chatHistories = new Map<Occupant, readonly ChatLine[]>();
  private chatLines = 0;
  private open = true;

  /** Throws what making the game throws. The creator is to be admitted next. */
  constructor(
    readonly code: string,
    options: RoomOptions,
    module: GameModule,
    readonly creator: Occupant,
    private readonly services: RoomServices,
  ) {
    this.options = module.describe?.(options) ?? options;
    this.settings = services.settings;
    this.clock = new PausableClock(services.clock, (work) => this.guard(work));
    this.clock.pause();
    this.game = module.open(options, this);
    services.emit({ type: "room-opened", room: shortenCode(code), game: options.game });
  }

  /** In the order in which they came. */
  get occupants(): Occupant[] {
    return [...this.places.keys()];
  }

  get info(): RoomInfo {
    const { code, creator, game, places } = this;
    const players = [...places.values()].filter(({ role }) => role === "player").length;
    return {
      ...this.options,
      code,
      host: creator.ownName,
      seats: game.seats,
      players,
      watchers: places.size - players,
    };
  }

  /** Somebody who is here already gives up their place for the new one, as a watcher does who takes a seat. */
  admit(person: Occupant, watch: boolean): void {
    this.emptyTimer?.cancel();
    const before = this.places.get(person);
    if (before) this.release(person);
    const names = this.occupants.map(({ name }) => name);
    person.name = makeUnique(person.ownName, names, this.settings.nameLength);
    const place = this.guard(() => this.game.admit(person, watch));
    if (place) {
      this.seat(person, place);
      this.greet(person);
      this.announce(person);
      const plays = place.role === "player";
      if (!before) this.tellNews(person, plays ? "has joined" : "is watching");
      else if (before.role !== place.role) this.tellNews(person, plays ? "has taken a seat" : "is watching");
    } else person.refuse("unavailable", FAILED.message);
  }

  /** For a person whose place is kept, when they have dropped and when they are connected again. */
  noteConnection(person: Occupant): void {
    if (person.connected) this.greet(person, this.chatHistories.get(person));
    else this.guard(() => this.game.noteDrop?.());
    this.announce();
  }

  remove(person: Occupant): void {
    if (!this.places.has(person)) return;
    this.tellNews(person, "has left");
    this.chatHistories.delete(person);
    this.release(person);
    if (this.places.size === 0) this.guard(() => this.game.vacate?.());
    if (this.open && this.places.size === 0) {
      const seconds = this.options.private ? this.settings.emptyPrivateSeconds : this.settings.emptySeconds;
      this.emptyTimer = this.services.clock.after(seconds * 1000, () => this.close());
    }
    this.announce(person);
  }

  play(person: Occupant, message: PlayMessage): void {
    this.guard(() => this.game.receive(person, message));
  }

  chat(person: Occupant, line: string): void {
    const text = cleanText(line, this.settings.chatLength);
    if (text) this.broadcast({ type: "chat", from: person.name, text });
  }

  log(number?: number): string | undefined {
    return this.guard(() => this.game.log?.(number));
  }

  broadcast(message: ServerMessage, except?: Occupant): void {
    const hearers = this.occupants.filter((person) => person !== except);
    const text = JSON.stringify(message.type === "chat" ? { ...message, ...this.keepLine(message, hearers) } : message);
    for (const person of hearers) person.connection?.write(text);
  }

  ticked(tookMs: number, lateMs: number): void {
    this.services.emit({ type: "tick", tookMs, lateMs });
  }

  fail(error: unknown): void {
    this.services.emit({ type: "fault", room: shortenCode(this.code), error });
    this.close(FAILED);
  }

  close(why: Left = EMPTY): void {
    if (!this.open) return;
    this.open = false;
    this.emptyTimer?.cancel();
    this.clock.pause();
    this.broadcast({ type: "left", ...why });
    for (const person of this.places.keys()) this.unseat(person);
    try {
      this.game.close();
    } catch (error) {
      this.fail(error);
    }
    const room = shortenCode(this.code);
    this.services.emit({ type: "room-closed", room, game: this.options.game, reason: why.reason });
    this.services.closed(this.code);
  }

  protected seat(person: Occupant, place: Place): void {
    this.places.set(person, place);
    this.services.emit({ type: "joined", room: shortenCode(this.code), name: person.name });
  }

  protected unseat(person: Occupant): void {
    this.places.delete(person);
    this.services.emit({ type: "left", room: shortenCode(this.code), name: person.name });
    person.name = person.ownName;
  }

  private release(person: Occupant): void {
    this.unseat(person);
    this.guard(() => this.game.remove(person));
  }

  /** It is kept for the connected too, since a dead link seems alive for some seconds. */
  private keepLine({ from, text }: ChatLine, hearers: readonly Occupant[]): ChatLine {
    const line = { from, text, number: ++this.chatLines };
    for (const person of hearers) {
      this.chatHistories.set(person, [...(this.chatHistories.get(person) ?? []), line].slice(-HISTORY_LINES));
    }
    return line;
  }

  private tellNews(person: Occupant, news: string): void {
    const nowMs = this.services.clock.now();
    this.newsTimesMs = this.newsTimesMs.filter((atMs) => nowMs - atMs < NEWS.ms);
    if (this.places.size < 2 || this.newsTimesMs.length >= NEWS.lines) return;
    this.newsTimesMs.push(nowMs);
    this.broadcast({ type: "chat", from: null, text: `${person.name} ${news}.` }, person);
  }

  /** Tells a newcomer, or somebody who is back, where they are and how the game stands. */
  private greet(person: Occupant, lines?: readonly ChatLine[]): void {
    const place = this.places.get(person);
    if (!place) return;
    person.send({ type: "joined", room: this.info, ...place });
    if (lines) person.send({ type: "chat-history", lines });
    this.guard(() => this.game.greet(person));
  }

  /** Follows any change in who is here. The others are told only if somebody has come or gone. */
  private announce(mover?: Occupant): void {
    if (!this.open) return;
    if (this.occupants.some(({ connected }) => connected)) this.clock.resume();
    else this.clock.pause();
    const room = this.info;
    if (mover) this.broadcast({ type: "room", room }, mover);
    this.services.changed(room);
  }

  private guard<Result>(work: () => Result): Result | undefined {
    try {
      return this.open ? work() : undefined;
    } catch (error) {
      this.fail(error);
      return undefined;
    }
  }
}
