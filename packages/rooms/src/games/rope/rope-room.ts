import type { CoachStatus, RopeStatus } from "@arcade/protocol";
import type { RopeOptions } from "@arcade/protocol/internal";
import type { PlayMessage } from "@arcade/protocol/server";
import { formatLog, RopeError, type Team } from "@arcade/rope-sim";
import { parsePick, TEAMS } from "@arcade/rope-sim/internal";
import type { GameModule, HostedGame, Place, RoomHost } from "../../room/game.js";
import type { Person } from "../../room/person.js";
import { secondsUntil, type Timer } from "../../time/clock.js";
import { PacedMatch } from "./paced-match.js";

/** The Game of the Rope's rooms. */
export function hostRope(): GameModule<RopeOptions> {
  return {
    // Only `lookahead` searches. A person is sent about six events a second.
    estimateCost: ({ coaches }) => ({
      room: 1 + 0.5 * coaches.filter((coach) => coach === "lookahead").length,
      person: 0.5,
    }),
    open: (options, host) => new RopeRoom(options, host),
  };
}

/** The Game of the Rope in a room: who coaches, and when each match begins. */
class RopeRoom implements HostedGame {
  readonly seats: number;
  private readonly humanSides: readonly Team[];
  private readonly coaches = new Map<Team, Person>();
  private phase: RopeStatus["phase"] = "waiting";
  /** The match that is on, or else the last one. */
  private match: PacedMatch | null = null;
  /** Runs towards the next match. */
  private countdown: Timer | null = null;

  constructor(
    private readonly options: RopeOptions,
    private readonly host: RoomHost,
  ) {
    this.humanSides = TEAMS.filter((side) => options.coaches[side - 1] === "human");
    this.seats = this.humanSides.length;
  }

  admit(person: Person, watch: boolean): Place {
    const side = watch ? undefined : this.humanSides.find((free) => !this.coaches.has(free));
    if (!side) return { role: "watcher" };
    this.coaches.set(side, person);
    return { role: "player", side };
  }

  greet(person: Person): void {
    if (this.match && this.phase !== "waiting") person.send({ type: "rope-events", from: 0, events: this.match.shown });
    const side = this.findSide(person);
    if (side || this.phase === "waiting") this.update();
    else person.send({ type: "rope-status", ...this.status() });
    if (side) this.sendQuestion(side);
  }

  remove(person: Person): void {
    const side = this.findSide(person);
    if (!side) return;
    this.coaches.delete(side);
    this.match?.answer(side, null);
    if (this.phase === "playing") this.announceStandIn(side);
    this.update();
  }

  receive(person: Person, message: PlayMessage): void {
    const side = this.findSide(person);
    if (message.type !== "pick")
      person.refuse("out-of-turn", "This is a rope room: a coach picks three, and that is all.");
    else if (!side) person.refuse("out-of-turn", "You are watching. Only a coach can pick.");
    else if (!this.match?.question(side)) person.refuse("out-of-turn", "No pick is due. Wait for the referee's call.");
    else {
      try {
        this.match.answer(side, parsePick(message.trio, side));
      } catch (error) {
        if (!(error instanceof RopeError)) throw error;
        person.refuse("bad-pick", "Pick three different contestants, by their numbers from 1 to 5.");
        this.sendQuestion(side);
      }
    }
  }

  close(): void {
    this.match?.stop();
  }

  log(): string {
    return formatLog(this.match?.shown ?? []);
  }

  /** Begins a match if its coaches are here, and tells everyone where things stand. */
  private update(): void {
    if (this.phase === "waiting") {
      if (this.coaches.size === this.seats) this.begin();
      else if (!this.takesStandIn()) this.cancelCountdown();
      else if (!this.countdown) this.countDown(this.host.settings.standInSeconds);
    }
    this.host.broadcast({ type: "rope-status", ...this.status() });
  }

  /** A private room waits for the friend who has its link. In a public one, nobody may ever come. */
  private takesStandIn(): boolean {
    return !this.options.private && this.coaches.size > 0;
  }

  private countDown(seconds: number): void {
    this.countdown = this.host.clock.after(seconds * 1000, () => {
      this.countdown = null;
      this.phase = "waiting";
      if (this.takesStandIn()) this.begin();
      this.update();
    });
  }

  private cancelCountdown(): void {
    this.countdown?.cancel();
    this.countdown = null;
  }

  private begin(): void {
    this.cancelCountdown();
    this.phase = "playing";
    this.match = new PacedMatch(this.options.coaches, this.host, {
      hasCoach: (side) => this.coaches.has(side),
      asked: (side) => {
        this.update();
        this.sendQuestion(side);
      },
      answered: (side, timedOut) => {
        const text = "Time ran out, so your three strongest were picked.";
        if (timedOut) this.coaches.get(side)?.send({ type: "chat", from: null, text });
        this.update();
      },
      ended: () => {
        this.phase = "over";
        this.countDown(this.host.settings.resultSeconds);
        this.update();
      },
    });
    for (const side of this.humanSides) if (!this.coaches.has(side)) this.announceStandIn(side);
  }

  private announceStandIn(side: Team): void {
    const text = `The strategy "strongest" coaches team ${side} until someone takes the seat.`;
    this.host.broadcast({ type: "chat", from: null, text });
  }

  private sendQuestion(side: Team): void {
    const question = this.match?.question(side);
    if (question) this.coaches.get(side)?.send({ type: "rope-pick", ...question });
  }

  private status(): RopeStatus {
    const toPick = TEAMS.flatMap((side) => this.match?.question(side)?.secondsLeft ?? []);
    const toBegin = this.countdown && secondsUntil(this.host.clock, this.countdown);
    const secondsLeft = toPick.length > 0 ? Math.max(...toPick) : toBegin;
    return { phase: this.phase, coaches: [this.coachStatus(1), this.coachStatus(2)], secondsLeft };
  }

  private coachStatus(side: Team): CoachStatus {
    const strategy = this.options.coaches[side - 1];
    if (strategy !== "human") return { name: strategy, human: false, thinking: false };
    return { name: this.coaches.get(side)?.name ?? null, human: true, thinking: Boolean(this.match?.question(side)) };
  }

  private findSide(person: Person): Team | undefined {
    return TEAMS.find((side) => this.coaches.get(side) === person);
  }
}
