import type { Action, Follow, View } from "@arcade/agar-engine";
import type { Move } from "@arcade/racetrack";
import type { Trio } from "@arcade/rope-sim";
import { parseLink, roomLink } from "../common/links.js";
import { cleanText } from "../common/text.js";
import { ActionPacer } from "../games/agar/action-pacer.js";
import { RACE_ROOM, TRACK_TOO_LARGE } from "../games/race/protocol.js";
import type { Game } from "../games/table.js";
import { ALL_PROTOCOLS } from "../games/table.js";
import type { ClientMessage } from "../messages/client-messages.js";
import { NO_SUCH_ROOM, Refusal } from "../messages/refusals.js";
import { advance, enter, isNewLine, type RoomState } from "../messages/room-state.js";
import type { ChatLine, Joined, Left, RoomInfo, RoomRequest } from "../messages/rooms.js";
import type { ServerMessage } from "../messages/server-messages.js";
import type { ClientEvents } from "./client-events.js";
import { UNREADABLE } from "./connection.js";
import { type ClientOptions, type ClientStatus, Dialer } from "./dialer.js";
import { Emitter } from "./emitter.js";
import { PendingReply } from "./pending-reply.js";
import { Queries } from "./queries.js";
import { ViewFeed } from "./view-feed.js";

/** Refusals that never answer a request for a room. */
const IN_PLAY = new Set(["chat-too-fast", "too-fast", ...ALL_PROTOCOLS.flatMap(({ refusals }) => refusals)]);
const NO_SUCH_LOG = new Refusal("no-such-log", "The room does not keep the log of that match.");
const MOST_REDIRECTS = 3;
/** At three bytes for each UTF-16 unit, a line of this length still fits a 4 KiB message. */
const CHAT_UNITS = 1300;

/**
 * A person's or a program's link to a server. It reconnects by itself and says so in `status`. Its promises reject
 * with a `Refusal`; `list`, `create`, `join` and `quick` connect first if need be.
 */
export class Client extends Emitter<ClientEvents> {
  readonly #dialer: Dialer;
  readonly #handOver: ClientOptions["redirect"];
  readonly #pacer = new ActionPacer((action) => this.#dialer.send({ type: "act", ...action }));
  readonly #views = new ViewFeed((aspect) => this.#dialer.send({ type: "aspect", aspect }));
  readonly #connected = new PendingReply<void>();
  readonly #listed = new PendingReply<readonly RoomInfo[]>();
  readonly #entered = new PendingReply<Joined>();
  readonly #peeks: Queries<string, RoomInfo>;
  readonly #logs: Queries<number, string>;
  #request: ClientMessage = { type: "list" };
  #requestSent = false;
  #redirects = 0;
  #rooms: readonly RoomInfo[] | null = null;
  #state: RoomState | null = null;
  /** Whether the server, on this connection, has us in a room. `#state` is whether the user wants to be in one. */
  #seated = false;
  #leaving = false;

  /** Connects to nothing yet, so that listeners can be added first. Throws a `RangeError` for a bad `url`. */
  constructor(options: ClientOptions) {
    super();
    this.#handOver = options.redirect;
    this.#dialer = new Dialer(options, {
      ready: () => this.#ready(),
      message: (message) => this.#receive(message),
      bytes: (bytes) => this.#decode(bytes),
      status: (status) => {
        if (status.state === "reconnecting" || status.state === "closed") this.#forgetRooms();
        this.emit("status", status);
      },
      moveFailed: (why) => this.#entered.reject(why),
      closed: (why) => {
        for (const answer of [this.#connected, this.#listed, this.#entered, this.#peeks, this.#logs])
          answer.reject(why);
        this.#exit({ reason: why.code === "closed" ? "left" : "disconnected", message: why.message });
        this.rejectWaits(why);
      },
    });
    this.#peeks = new Queries(
      this.#dialer,
      (room) => ({ type: "peek", room }),
      new Refusal("no-such-room", NO_SUCH_ROOM),
    );
    this.#logs = new Queries(this.#dialer, (number) => ({ type: "log", number }), NO_SUCH_LOG);
  }

  /** How the connection stands now. The `status` event tells of each change. */
  get status(): ClientStatus {
    return this.#dialer.status;
  }

  /** The server's address, which a redirect changes. */
  get server(): string {
    return this.#dialer.link.server;
  }

  /** The name as the server has cleaned it. */
  get name(): string {
    return this.#dialer.name;
  }

  /** Measured once a second. Null while there is no connection. */
  get roundTripMs(): number | null {
    return this.#dialer.connection?.roundTripMs ?? null;
  }

  /** The joined room, or null in the lobby. It stays while the client reconnects. */
  get state(): RoomState | null {
    return this.#state;
  }

  /** Resolves once the server has let us in. If a saved token won back a seat, `state` then has the room. */
  connect(): Promise<void> {
    return this.#dialer.connection?.ready ? Promise.resolve() : this.#await(this.#connected);
  }

  /** The public rooms. From then on `rooms` events keep the list fresh whenever the client is in no room. */
  list(): Promise<readonly RoomInfo[]> {
    this.#rooms ??= [];
    if (this.#state) return Promise.resolve(this.#rooms);
    this.#dialer.send({ type: "list" });
    return this.#await(this.#listed);
  }

  /** Makes a room and enters it. */
  create(room: RoomRequest): Promise<Joined> {
    // The server would close the connection on so long a message.
    if (room.game === "race" && (room.track?.length ?? 0) > RACE_ROOM.codeLength) {
      return Promise.reject(new Refusal("bad-settings", TRACK_TOO_LARGE));
    }
    return this.#enter({ ...room, type: "create" });
  }

  /** Enters the room that has this code, on whichever server it lives. */
  join(room: string, { watch = false }: { readonly watch?: boolean } = {}): Promise<Joined> {
    return this.#enter({ type: "join", room: cleanText(room, 64), watch });
  }

  /** Takes a seat in the fullest room that has one, or else in a new room. */
  quick(game: Game): Promise<Joined> {
    return this.#enter({ type: "quick", game });
  }

  /** Any room's facts, a private one's too, without entering it. */
  peek(room: string): Promise<RoomInfo> {
    return this.#peeks.ask(cleanText(room, 64));
  }

  /** Takes a free seat in the room that the client is watching. If there is none it rejects, and goes on watching. */
  async sit(): Promise<Joined> {
    if (!this.#state) throw new Refusal("out-of-turn", "Join a room before you take a seat.");
    const { room, role, side } = this.#state;
    if (role === "player") return { room, role, side };
    if (this.#entered.awaited) throw new Refusal("busy", "Wait: you are already joining a room.");
    this.#ask({ type: "join", room: room.code });
    const joined = await this.#entered.wait();
    if (joined.role === "watcher") throw new Refusal("room-full", "No seat is free, so you are still watching.");
    return joined;
  }

  /** Goes back to the lobby at once, connected or not. */
  leave(): void {
    if (!this.#state) return;
    this.#entered.reject(new Refusal("closed", "You left the room."));
    this.#leaving = true;
    this.#dialer.send({ type: "leave" });
    this.#exit({ reason: "left", message: "You left the room." });
  }

  /** Aims, splits or throws. Call it as often as you like: 30 a second go out, with no split or throw lost. */
  act(action: Action): void {
    if (this.#state?.role === "player") this.#pacer.push(action);
  }

  /** Points a watcher's camera. */
  follow(target: Follow): void {
    if (this.#state) this.#dialer.send({ type: "follow", target });
  }

  /**
   * Gives the screen's width over its height, so that agar views come in its shape, in this room and later ones. Call
   * it as often as you like. The aspect of a screen with no area (0, infinite or NaN) is ignored.
   */
  setAspect(aspect: number): void {
    this.#views.setAspect(aspect);
  }

  /** Asks that agar views hold the match's `story`, from now until the next `joined`. An older server sends none. */
  askForStory(): void {
    if (this.#seated && this.#state?.room.game === "agar") this.#dialer.send({ type: "story" });
  }

  /** Answers a `rope-pick` with three contestants, or their numbers. */
  pick(trio: Trio): void {
    this.#say({ type: "pick", trio: trio.map((one) => (typeof one === "number" ? one : one.number)) });
  }

  /** Says who is chosen so far. They play if time runs out, and a `rope-pick` after a reconnect has them. */
  draft(chosen: readonly number[]): void {
    if (this.#seated && this.#state?.pick) this.#dialer.send({ type: "draft", chosen });
  }

  /**
   * Says whether this coach is ready for the next rope match. A room waits only for those who have called it since
   * `joined`, and then after each match, until they call it with true. In a race room it asks for the next race, and
   * during a race it takes the wheel back from a stand-in.
   */
  setReady(ready: boolean): void {
    const plays = this.#state?.role === "player" && this.#state.room.game !== "agar";
    if (this.#seated && plays) this.#dialer.send({ type: "ready", ready });
  }

  /** Makes the move that a `race-status` has as `due`. It counts only for that `turn`: by default, the one now. */
  drive(move: Move, turn = this.#state?.raceMoves.length ?? 0): void {
    this.#say({ type: "drive", turn, move });
  }

  /** The log of one of the matches that `rope-status` lists as `finished`. */
  loadLog(number: number): Promise<string> {
    return this.#state ? this.#logs.ask(number) : Promise.reject(NO_SUCH_LOG);
  }

  /** Says a line to the room. It comes back as a `chat` event. */
  chat(text: string): void {
    const line = cleanText(text.slice(0, CHAT_UNITS), CHAT_UNITS);
    if (line) this.#say({ type: "chat", text: line });
  }

  /** Gives up the seat and disconnects. To keep the seat through a page's reload, do not call it. */
  close(): void {
    if (this.status.state === "closed") return;
    if (this.#state) this.#dialer.send({ type: "leave" });
    this.#dialer.stop(new Refusal("closed", "You have disconnected."));
  }

  #say(message: ClientMessage): void {
    if (this.#dialer.send(message)) return;
    this.emit("refused", new Refusal("unreachable", "That was not sent: there is no connection to the server."));
  }

  #await<Value>(answer: PendingReply<Value>): Promise<Value> {
    const promise = answer.wait();
    if (this.status.state === "closed") this.#dialer.start();
    return promise;
  }

  #enter(request: ClientMessage): Promise<Joined> {
    if (this.#entered.awaited) return Promise.reject(new Refusal("busy", "Wait: you are already joining a room."));
    this.leave();
    this.#ask(request);
    return this.#await(this.#entered);
  }

  #ask(request: ClientMessage): void {
    this.#request = request;
    this.#redirects = 0;
    this.#requestSent = this.#dialer.send(request);
  }

  #exit(left: Left): void {
    if (!this.#state) return;
    this.#state = null;
    this.#views.reset();
    this.#pacer.clear();
    this.#logs.reject(NO_SUCH_LOG);
    if (this.#rooms) this.#dialer.send({ type: "list" });
    this.emit("left", left);
  }

  /** A server that is out of reach may have crashed, and its rooms with it. */
  #forgetRooms(): void {
    if (!this.#rooms?.length) return;
    this.#rooms = [];
    this.emit("rooms", this.#rooms);
  }

  /** Makes a new connection agree with what the user wants. */
  #ready(): void {
    this.#leaving &&= this.#seated;
    if (this.#leaving) this.#dialer.send({ type: "leave" });
    if (this.#rooms && !this.#state) this.#dialer.send({ type: "list" });
    if (this.#entered.awaited) this.#requestSent = this.#dialer.send(this.#request);
    else if (this.#state && !this.#seated) this.#rejoin(this.#state);
    this.#peeks.askAgain();
    this.#logs.askAgain();
    this.#connected.resolve();
  }

  #rejoin({ room, role }: Joined): void {
    this.#ask({ type: "join", room: room.code, watch: role === "watcher" });
    this.#entered.wait().then(
      () => this.#receive({ type: "chat", from: null, text: "You were away too long, so you have joined afresh." }),
      (why: Refusal) => {
        const gone = "The room is gone: it closed, or the server was restarted.";
        if (why.code === "closed") return;
        this.#exit({ reason: "gone", message: why.code === "no-such-room" ? gone : why.message });
      },
    );
  }

  #redirect(url: string, room: string): void {
    const wanted = this.#entered.awaited && !this.#leaving;
    this.#leaving = false;
    if (!wanted) return;
    this.#request = { type: "join", room, watch: this.#request.type === "join" && this.#request.watch };
    try {
      if (++this.#redirects > MOST_REDIRECTS) throw new RangeError("too many redirects");
      const link = parseLink(url);
      if (this.#handOver) this.#handOver(roomLink(link.server, room));
      else this.#dialer.moveTo(link);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#entered.reject(new Refusal("unreachable", `The room's server cannot be found: ${error.message}.`));
    }
  }

  #refuse(why: Refusal): void {
    if (IN_PLAY.has(why.code)) this.emit("refused", why);
    // What was said to a room that we have left no longer matters. If it never let us back in, no `left` will come.
    else if (this.#leaving) this.#leaving = this.#seated;
    else if (this.#entered.awaited) this.#entered.reject(why);
    else if (why.code !== "unavailable" || !(this.#peeks.reject(why) || this.#logs.reject(why)))
      this.emit("refused", why);
  }

  #receive(message: ServerMessage): void {
    if (message.type === "welcome") {
      this.#seated = false;
      this.emit("token", message.token);
    } else if (message.type === "rooms") {
      this.#rooms = message.rooms;
      this.#listed.resolve(message.rooms);
      this.emit("rooms", message.rooms);
    } else if (message.type === "joined") {
      this.#seated = true;
      // A saved token may win back a seat in one room while the user is asking for another.
      const asked = this.#requestSent || (this.#request.type === "join" && this.#request.room === message.room.code);
      this.#leaving ||= this.#entered.awaited && !asked;
      if (this.#leaving) return;
      const { type: _, ...joined } = message;
      this.#state = enter(joined, this.#state);
      this.#views.reset();
      this.#listed.resolve(this.#rooms ?? []);
      this.#entered.resolve(joined);
      this.emit("joined", joined);
    } else if (message.type === "left") {
      this.#seated = false;
      this.#leaving = false;
      this.#exit({ reason: message.reason, message: message.message });
    } else if (message.type === "redirect") this.#redirect(message.url, message.room);
    else if (message.type === "peeked") this.#peeks.answer(message.code, message.room);
    else if (message.type === "log") this.#logs.answer(message.number, message.text);
    else if (message.type === "refused") this.#refuse(new Refusal(message.code, message.message));
    else if (message.type === "chat-history") this.#catchUp(message.lines);
    else if (this.#state) this.#play(message, this.#state);
    else if (message.type === "chat") this.emit("chat", { from: message.from, text: message.text });
  }

  #catchUp(lines: readonly ChatLine[]): void {
    for (const line of lines) {
      if (this.#state && isNewLine(line, this.#state.chat)) this.#play({ type: "chat", ...line }, this.#state);
    }
  }

  #play(message: ServerMessage, state: RoomState): void {
    const update = advance(message, state);
    if (!update) return;
    if (message.type === "round") this.#views.beginRound(message.settings);
    this.#state = { ...state, ...update.changes };
    this.emit(update.event, update.value);
  }

  #decode(bytes: Uint8Array): void {
    if (!this.#state) return;
    let view: View | null;
    try {
      view = this.#views.read(bytes);
    } catch {
      // Views hold only changes, so after a bad one the picture needs a fresh start.
      this.#dialer.connection?.drop(new Refusal("unreadable", UNREADABLE));
      return;
    }
    if (!view) return;
    this.#state = { ...this.#state, view };
    this.#views.sendAspect();
    this.emit("view", view);
  }
}
