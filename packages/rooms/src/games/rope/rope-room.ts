import type { CoachStatus, RefusalCode, RopeStatus } from "@arcade/protocol";
import type { RopeOptions } from "@arcade/protocol/internal";
import { formatLog, RopeError, type Team } from "@arcade/rope-sim";
import { parsePick, TEAMS } from "@arcade/rope-sim/internal";
import type { Game, Member, Place, PlayMessage, RoomCost, RoomHost } from "../../room/game.js";
import { RopeShow, secondsUntil } from "./paced-match.js";

/** Only `lookahead` searches. A person is sent about six events a second. */
export function estimateRopeCost({ coaches }: RopeOptions): RoomCost {
  return { room: 1 + 0.5 * coaches.filter((coach) => coach === "lookahead").length, person: 0.5 };
}

/** The Game of the Rope in a room: who coaches, and when each match begins. */
export class RopeRoom implements Game {
  readonly seats: number;
  private readonly humanSides: readonly Team[];
  private readonly coaches = new Map<Team, Member>();
  private phase: RopeStatus["phase"] = "waiting";
  /** The match that is on, or else the last one. */
  private show: RopeShow | null = null;
  /** Runs towards the next match. */
  private countdown: { readonly timer: NodeJS.Timeout; readonly dueMs: number } | null = null;
  private running = false;

  constructor(
    private readonly options: RopeOptions,
    private readonly host: RoomHost,
  ) {
    this.humanSides = TEAMS.filter((side) => options.coaches[side - 1] === "human");
    this.seats = this.humanSides.length;
  }

  admit(member: Member, watch: boolean): Place {
    const side = watch ? undefined : this.humanSides.find((free) => !this.coaches.has(free));
    if (!side) return { role: "watcher" };
    this.coaches.set(side, member);
    return { role: "player", side };
  }

  greet(member: Member): void {
    if (this.show && this.phase !== "waiting") member.send({ type: "rope-events", from: 0, events: this.show.shown });
    const side = this.sideOf(member);
    if (side) {
      this.update();
      this.sendQuestion(side);
    } else if (this.running) member.send({ type: "rope-status", ...this.status() });
  }

  remove(member: Member): void {
    const side = this.sideOf(member);
    if (!side) return;
    this.coaches.delete(side);
    this.show?.answer(side, null);
    if (this.phase === "playing") this.announceStandIn(side);
    this.update();
  }

  receive(member: Member, message: PlayMessage): void {
    const refuse = (code: RefusalCode, text: string): void => member.send({ type: "refused", code, message: text });
    const side = this.sideOf(member);
    if (message.type !== "pick") refuse("out-of-turn", "This is a rope room: a coach picks three, and that is all.");
    else if (!side) refuse("out-of-turn", "You are watching. Only a coach can pick.");
    else if (!this.show?.question(side)) refuse("out-of-turn", "No pick is due. Wait for the referee's call.");
    else {
      try {
        this.show.answer(side, parsePick(message.trio, side));
      } catch (error) {
        if (!(error instanceof RopeError)) throw error;
        refuse("bad-pick", "Pick three different contestants, by their numbers from 1 to 5.");
        this.sendQuestion(side);
      }
    }
  }

  start(): void {
    this.running = true;
    this.show?.resume();
    if (this.phase === "over") this.countDown(this.host.settings.resultSeconds);
    this.update();
  }

  stop(): void {
    this.running = false;
    this.show?.pause();
    this.cancelCountdown();
  }

  close(): void {
    this.stop();
    this.show?.stop();
  }

  log(): string {
    return formatLog(this.show?.shown ?? []);
  }

  /** Begins a match if its coaches are here, and tells everyone where things stand. */
  private update(): void {
    if (!this.running) return;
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
    const finish = (): void => {
      this.countdown = null;
      this.phase = "waiting";
      if (this.takesStandIn()) this.begin();
      this.update();
    };
    const timer = setTimeout(() => this.guard(finish), seconds * 1000);
    this.countdown = { timer, dueMs: performance.now() + seconds * 1000 };
  }

  private cancelCountdown(): void {
    clearTimeout(this.countdown?.timer);
    this.countdown = null;
  }

  private begin(): void {
    const { host } = this;
    this.cancelCountdown();
    this.phase = "playing";
    this.show = new RopeShow({
      coaches: this.options.coaches,
      pickMs: host.settings.pickSeconds * 1000,
      speed: host.settings.ropePace,
      guard: (work) => this.guard(work),
      hasCoach: (side) => this.coaches.has(side),
      show: (event) => host.broadcast({ type: "rope-events", from: event.number, events: [event] }),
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
        this.countDown(host.settings.resultSeconds);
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
    const question = this.show?.question(side);
    if (question) this.coaches.get(side)?.send({ type: "rope-pick", ...question });
  }

  private status(): RopeStatus {
    const toPick = TEAMS.flatMap((side) => this.show?.question(side)?.secondsLeft ?? []);
    const toBegin = this.countdown && secondsUntil(this.countdown.dueMs);
    const secondsLeft = toPick.length > 0 ? Math.max(...toPick) : toBegin;
    return { phase: this.phase, coaches: [this.coachStatus(1), this.coachStatus(2)], secondsLeft };
  }

  private coachStatus(side: Team): CoachStatus {
    const strategy = this.options.coaches[side - 1];
    if (strategy !== "human") return { name: strategy, human: false, thinking: false };
    return { name: this.coaches.get(side)?.name ?? null, human: true, thinking: Boolean(this.show?.question(side)) };
  }

  private sideOf(member: Member): Team | undefined {
    return TEAMS.find((side) => this.coaches.get(side) === member);
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.host.fail(error);
    }
  }
}
