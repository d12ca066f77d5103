import { randomInt } from "node:crypto";
import { type Follow, Match, type MatchOptions, type Seat } from "@arcade/agar-engine";
import type { AgarOptions } from "@arcade/protocol/internal";
import { ViewEncoder } from "@arcade/protocol/server";
import type { ServerSettings } from "../../../../../apps/server/src/config/settings.js";
import type { Game, Member, Place, PlayMessage, RoomCost, RoomHost } from "../../room/game.js";
import { Ticker } from "../../time/ticker.js";

interface Viewer {
  /** Null for a watcher. */
  readonly seat: Seat | null;
  follow: Follow;
  /** Their screen's width over its height, once they have said. The engine caps it. */
  aspect?: number;
  encoder: ViewEncoder;
}

/** A person costs their steering and their views, which grow with the board for one who watches all of it. */
export function estimateAgarCost({ seats }: AgarOptions, { viewsPerSecond }: ServerSettings): RoomCost {
  return { room: 3 + 0.4 * seats, person: 0.8 + (viewsPerSecond / 20) * (0.85 + seats / 500) };
}

/** Agar in a room: one `Match` on a ticker, round after round, and a stream of views for each member. */
export class AgarRoom implements Game {
  readonly seats: number;
  private readonly match: Match;
  private readonly ticker: Ticker;
  private readonly viewers = new Map<Member, Viewer>();
  private sinceViewMs = 0;
  /** Counts down while the result shows. */
  private resultMs = 0;

  constructor(
    { seats, teams, freeForAll, seconds }: AgarOptions,
    private readonly host: RoomHost,
    record?: MatchOptions["record"],
  ) {
    this.seats = seats;
    this.match = new Match({ seed: randomInt(2 ** 32), seats, teams, freeForAll, seconds, record });
    this.ticker = new Ticker(
      this.match.settings.tickMs,
      () => this.tick(),
      ({ durationMs, lateMs }) => host.ticked(durationMs, lateMs),
    );
  }

  admit(member: Member, watch: boolean): Place {
    const seat = watch || this.match.people === this.seats ? null : this.match.join(member.name);
    this.viewers.set(member, { seat, follow: "leader", encoder: new ViewEncoder() });
    return { role: seat ? "player" : "watcher" };
  }

  greet(member: Member): void {
    const viewer = this.viewers.get(member);
    if (!viewer) return;
    viewer.encoder = new ViewEncoder();
    member.send({ type: "round", settings: this.match.settings });
    this.sendView(member, viewer);
    if (this.match.result) member.send({ type: "intermission", secondsLeft: this.resultMs / 1000 });
  }

  remove(member: Member): void {
    const seat = this.viewers.get(member)?.seat;
    if (seat) this.match.leave(seat);
    this.viewers.delete(member);
  }

  receive(member: Member, message: PlayMessage): void {
    const viewer = this.viewers.get(member);
    if (!viewer) return;
    if (message.type === "aspect") viewer.aspect = message.aspect;
    else if (message.type === "act" && viewer.seat) this.match.act(viewer.seat, message);
    else if (message.type === "follow" && !viewer.seat) viewer.follow = message.target;
    else member.send({ type: "refused", code: "out-of-turn", message: OUT_OF_TURN[message.type] });
  }

  start(): void {
    this.ticker.start();
  }

  stop(): void {
    this.ticker.stop();
  }

  close(): void {
    this.stop();
    this.viewers.clear();
    this.match.stopRecording();
  }

  private tick(): void {
    try {
      if (this.match.result) this.showResult();
      else this.play();
      const viewMs = 1000 / this.host.settings.viewsPerSecond;
      this.sinceViewMs += this.match.settings.tickMs;
      if (this.sinceViewMs < viewMs) return;
      this.sinceViewMs %= viewMs;
      for (const [member, viewer] of this.viewers) this.sendView(member, viewer);
    } catch (error) {
      this.host.fail(error);
    }
  }

  private play(): void {
    for (const [member, { seat }] of this.viewers) {
      // A dropped player's cells wait where they are, and do not run on into a wall or a mouth.
      if (seat && !member.connected) this.match.act(seat, { dx: 0, dy: 0 });
    }
    this.match.step();
    if (!this.match.result) return;
    const secondsLeft = this.host.settings.resultSeconds;
    this.resultMs = secondsLeft * 1000;
    for (const [member, viewer] of this.viewers) this.sendView(member, viewer);
    this.host.broadcast({ type: "intermission", secondsLeft });
  }

  private showResult(): void {
    this.resultMs -= this.match.settings.tickMs;
    if (this.resultMs > 0) return;
    // A new round numbers its players afresh, so a followed person is found again by their seat.
    const viewers = [...this.viewers.values()];
    const seats = new Map(viewers.flatMap(({ seat }) => (seat ? [[this.match.playerOf(seat), seat] as const] : [])));
    this.match.nextRound();
    for (const [member, viewer] of this.viewers) {
      if (typeof viewer.follow === "number") {
        const followed = seats.get(viewer.follow);
        viewer.follow = followed ? this.match.playerOf(followed) : "leader";
      }
      this.greet(member);
    }
  }

  private sendView(member: Member, { seat, follow, aspect, encoder }: Viewer): void {
    if (member.ready) member.sendView(encoder.encode(this.match, seat ?? follow, aspect));
  }
}

const OUT_OF_TURN: Readonly<Record<Exclude<PlayMessage["type"], "aspect">, string>> = {
  act: "You are watching. Join with a seat to play.",
  follow: "Only a watcher can follow another player.",
  pick: "This is an agar room: there is no team to pick.",
};
