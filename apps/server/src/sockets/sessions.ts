import { randomBytes } from "node:crypto";
import { ADDED_TYPES, cleanName } from "@arcade/protocol/server";
import type { ServerSettings } from "../config/settings.js";
import type { AddressLimits } from "../limits/address-limits.js";
import { Session } from "../lobby/session.js";
import type { Emit } from "../telemetry/events.js";
import { CLOSE, type Connection } from "./connection.js";

/** 144 bits, which base64 writes without padding. */
const TOKEN_BYTES = 18;

/** Everybody whom the server knows, by their token, and the seats that it keeps for dropped ones. */
export class Sessions {
  private readonly byToken = new Map<string, Session<Connection>>();
  /** Oldest first. */
  private readonly dropped = new Map<Session<Connection>, NodeJS.Timeout>();

  constructor(
    private readonly settings: ServerSettings,
    private readonly emit: Emit,
    private readonly limits: AddressLimits,
  ) {}

  find(token: string): Session<Connection> | undefined {
    return this.byToken.get(token);
  }

  /** Answers a hello: with the token's seat if it still has one, else as a newcomer. */
  welcome(connection: Connection, name: string, token: string, games: readonly string[]): Session<Connection> {
    const known = this.byToken.get(token);
    if (known) this.takeOver(known);
    const session = known?.room
      ? known
      : new Session<Connection>(cleanName(name, this.settings.nameLength), this.settings);
    const resumed = session === known;
    session.connection = connection;
    session.address = connection.address;
    if (!resumed) session.games = games;
    session.token = randomBytes(TOKEN_BYTES).toString("base64url");
    this.byToken.set(session.token, session);
    this.emit({ type: "welcomed", client: connection.id, name: session.name, resumed });
    session.send({ type: "welcome", token: session.token, name: session.name, resumed, accepts: ADDED_TYPES });
    session.room?.noteConnection(session);
    return session;
  }

  /**
   * Keeps the seat for the grace time, unless the person said goodbye. One address is kept no more seats than it may
   * have connections, or joining and dropping in a loop would fill every room.
   */
  disconnect(session: Session<Connection>, connection: Connection, goodbye: boolean): void {
    if (session.connection !== connection) return;
    const { address } = session;
    session.connection = null;
    if (session.mustWaitToChat) this.limits.carryChatWait(address);
    if (goodbye || !session.room) {
      this.forget(session);
      return;
    }
    const timer = setTimeout(() => this.forget(session), this.settings.graceSeconds * 1000);
    this.dropped.set(session, timer);
    session.room.noteConnection(session);
    const neighbours = [...this.dropped.keys()].filter((other) => other.address === address);
    const seatsKept = Math.min(this.limits.share(address).connections, this.settings.maxConnections);
    if (neighbours.length > seatsKept) this.forget(neighbours[0]);
  }

  close(): void {
    for (const session of this.byToken.values()) this.forget(session);
  }

  /** The old connection may well seem alive: a client often notices a dead link before the server does. */
  private takeOver(session: Session<Connection>): void {
    const { connection } = session;
    this.release(session);
    session.connection = null;
    if (session.mustWaitToChat && !session.room) this.limits.carryChatWait(session.address);
    if (session.room)
      connection?.send({ type: "left", reason: "replaced", message: "You joined from another window." });
    connection?.close(CLOSE.normal, "replaced");
  }

  private forget(session: Session<Connection>): void {
    this.release(session);
    session.room?.remove(session);
  }

  private release(session: Session<Connection>): void {
    this.byToken.delete(session.token);
    clearTimeout(this.dropped.get(session));
    this.dropped.delete(session);
  }
}
