import { type Follow, Match, type MatchOptions, type Seat } from "@arcade/agar-engine";
import { Refusal } from "@arcade/protocol";
import type { AgarOptions } from "@arcade/protocol/internal";
import { type PlayMessage, ViewEncoder } from "@arcade/protocol/server";
import type { GameModule, HostedGame, Place, RoomHost } from "../../room/game.js";
import type { Person } from "../../room/person.js";
import { drawSeed } from "../../room/seed.js";
import { startTicking } from "../../time/ticker.js";

interface Viewer {
  /** Null for a watcher. */
  readonly seat: Seat | null;
  follow: Follow;
  /** Their screen's width over its height, once they have said. The engine caps it. */
  aspect?: number;
  readonly encoder: ViewEncoder;
}

/** Agar's rooms. `engine` goes to each match, over the room's own options: where to record it, say, or other rules. */
export function hostAgar(engine: MatchOptions = {}): GameModule<AgarOptions> {
  return {
    // A person costs their steering and their views, which grow with the board for one who watches all of it.
    estimateCost: ({ seats, together }, { viewsPerSecond }) => ({
      // People who play together bring more bots in.
      room: 3 + 0.4 * seats * (together ? 2 : 1),
      person: 0.8 + (viewsPerSecond / 20) * (0.85 + seats / 500),
    }),
    open: (options, host) => new AgarRoom(options, host, engine),
  };
}

/** Agar in a room: one `Match` on a ticker, round after round, and a stream of views for each person. */
class AgarRoom implements HostedGame {
  readonly seats: number;
  private readonly options: MatchOptions;
  /** Null while the room is empty. */
  private current: Match | null = null;
  private readonly viewers = new Map<Person, Viewer>();
  private sinceViewMs = 0;
  /** Counts down while the result shows. */
  private resultMs = 0;

  constructor(
    { seats, teams, freeForAll, seconds, mode, level, together }: AgarOptions,
    private readonly host: RoomHost,
    engine: MatchOptions,
  ) {
    if (together && freeForAll) throw new Refusal("bad-settings", "People cannot share a team in free-for-all.");
    this.options = { seats, teams, freeForAll, seconds, mode, level, together, ...engine };
    this.seats = this.match.seatsForPeople;
    startTicking(host.clock, this.match.settings.tickMs, () => this.tick(), host.ticked.bind(host));
  }

  admit(person: Person, watch: boolean): Place {
    const seat = watch || this.match.people === this.seats ? null : this.match.join(person.name);
    this.viewers.set(person, { seat, follow: "leader", encoder: new ViewEncoder() });
    return { role: seat ? "player" : "watcher" };
  }

  greet(person: Person): void {
    const viewer = this.viewers.get(person);
    if (!viewer) return;
    viewer.encoder.restart();
    person.send({ type: "round", settings: this.match.settings });
    this.sendView(person, viewer);
    if (this.match.result) person.send({ type: "intermission", secondsLeft: this.resultMs / 1000 });
  }

  remove(person: Person): void {
    const seat = this.viewers.get(person)?.seat;
    if (seat) this.match.leave(seat);
    this.viewers.delete(person);
  }

  receive(person: Person, message: PlayMessage): void {
    const viewer = this.viewers.get(person);
    if (!viewer) return;
    if (message.type === "aspect") viewer.aspect = message.aspect;
    else if (message.type === "story") viewer.encoder.withStory = true;
    else if (message.type === "act") {
      if (viewer.seat) this.match.act(viewer.seat, message);
      else person.refuse("out-of-turn", "You are watching. Join with a seat to play.");
    } else if (message.type === "follow") {
      if (viewer.seat) person.refuse("out-of-turn", "Only a watcher can follow another player.");
      else viewer.follow = message.target;
    } else person.refuse("out-of-turn", `This is an agar room: it takes no "${message.type}".`);
  }

  vacate(): void {
    this.current?.stopRecording();
    this.current = null;
  }

  close(): void {
    this.vacate();
  }

  private get match(): Match {
    this.current ??= new Match({ seed: drawSeed(), ...this.options });
    return this.current;
  }

  private tick(): void {
    if (this.match.result) this.showResult();
    else this.play();
    const viewMs = 1000 / this.host.settings.viewsPerSecond;
    this.sinceViewMs += this.match.settings.tickMs;
    if (this.sinceViewMs < viewMs) return;
    this.sinceViewMs %= viewMs;
    for (const [person, viewer] of this.viewers) this.sendView(person, viewer);
  }

  private play(): void {
    for (const [person, { seat }] of this.viewers) {
      // A dropped player's cells wait where they are, and do not run on into a wall or a mouth.
      if (seat && !person.connected) this.match.act(seat, { dx: 0, dy: 0 });
    }
    this.match.step();
    if (!this.match.result) return;
    const secondsLeft = this.host.settings.resultSeconds;
    this.resultMs = secondsLeft * 1000;
    for (const [person, viewer] of this.viewers) this.sendView(person, viewer);
    this.host.broadcast({ type: "intermission", secondsLeft });
  }

  private showResult(): void {
    this.resultMs -= this.match.settings.tickMs;
    if (this.resultMs > 0) return;
    // A new round numbers its players afresh, so a followed person is found again by their seat.
    const viewers = [...this.viewers.values()];
    const seats = new Map(viewers.flatMap(({ seat }) => (seat ? [[this.match.playerOf(seat), seat] as const] : [])));
    this.match.nextRound();
    for (const [person, viewer] of this.viewers) {
      if (typeof viewer.follow === "number") {
        const followed = seats.get(viewer.follow);
        viewer.follow = followed ? this.match.playerOf(followed) : "leader";
      }
      this.greet(person);
    }
  }

  /** A view for somebody who is dropped, or behind with reading, is not even encoded. */
  private sendView({ connection }: Person, { seat, follow, aspect, encoder }: Viewer): void {
    if (connection?.ready) connection.write(encoder.encode(this.match, seat ?? follow, aspect));
  }
}
