import type { CoachStatus, FinishedMatch, RopeStatus } from "@arcade/protocol";
import { KEPT_LOGS, type RopeOptions } from "@arcade/protocol/internal";
import type { PlayMessage } from "@arcade/protocol/server";
import { type CoachView, formatLog, RopeError, type Team } from "@arcade/rope-sim";
import { parsePick, TEAMS, TRIO_SIZE } from "@arcade/rope-sim/internal";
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

function describeTimeOut({ game, trial }: CoachView, chosen: readonly number[]): string {
  const some = chosen.length === TRIO_SIZE ? "the three you chose" : "those you chose and the strongest of the rest";
  return `Time ran out, so ${chosen.length === 0 ? "your three strongest" : some} were picked. That was game ${game}, trial ${trial}.`;
}

/** The Game of the Rope in a room: who coaches, and when each match begins. */
class RopeRoom implements HostedGame {
  readonly seats: number;
  private readonly humanSides: readonly Team[];
  private readonly coaches = new Map<Team, Person>();
  /** Whether a coach is ready for the next match. One who has never said, as an old client cannot, is not waited for. */
  private readonly readiness = new Map<Team, boolean>();
  /** Word of a time-out, until its coach does something: a line can be dead before the server knows it. */
  private readonly unheard = new Map<Team, string>();
  private finished: readonly { readonly match: FinishedMatch; readonly log: string }[] = [];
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
    if (!side) return;
    this.sendTimeOut(side);
    this.sendQuestion(side);
  }

  noteDrop(): void {
    if (this.phase === "over") this.update();
  }

  remove(person: Person): void {
    const side = this.findSide(person);
    if (!side) return;
    for (const bySide of [this.coaches, this.readiness, this.unheard]) bySide.delete(side);
    this.match?.answer(side, null);
    if (this.phase === "playing") this.announceStandIn(side);
    this.update();
  }

  receive(person: Person, message: PlayMessage): void {
    const side = this.findSide(person);
    if (message.type !== "pick" && message.type !== "draft" && message.type !== "ready")
      person.refuse("out-of-turn", "This is a rope room: a coach picks three, and that is all.");
    else if (!side) person.refuse("out-of-turn", "You are watching. Only a coach can pick.");
    else if (message.type === "ready") this.noteReady(side, message.ready);
    else if (message.type === "draft") this.match?.draft(side, message.chosen);
    else this.takePick(person, side, message.trio);
  }

  close(): void {
    this.match?.stop();
  }

  log(number?: number): string | undefined {
    if (number === undefined) return formatLog(this.match?.shown ?? []);
    return this.finished.find(({ match }) => match.number === number)?.log;
  }

  private takePick(person: Person, side: Team, trio: readonly number[]): void {
    if (!this.match?.question(side)) {
      person.refuse("out-of-turn", "No pick is due. Wait for the referee's call.");
      return;
    }
    this.unheard.delete(side);
    try {
      this.match.answer(side, parsePick(trio, side));
    } catch (error) {
      if (!(error instanceof RopeError)) throw error;
      person.refuse("bad-pick", "Pick three different contestants, by their numbers from 1 to 5.");
      this.sendQuestion(side);
    }
  }

  private noteReady(side: Team, ready: boolean): void {
    const over = this.phase === "over";
    const changed = this.readiness.get(side) !== ready;
    this.unheard.delete(side);
    this.readiness.set(side, ready && over);
    if (over && changed) this.update();
  }

  /** The sides whose coaches hold the next match up. Somebody who has dropped does not. */
  private listAwaited(): Team[] {
    if (this.phase !== "over") return [];
    return TEAMS.filter((side) => this.readiness.get(side) === false && this.coaches.get(side)?.connected);
  }

  /** Begins a match if its coaches are here and ready, and tells everyone where things stand. */
  private update(): void {
    if (this.phase === "over") {
      const sides = [...this.coaches.keys()];
      if (this.listAwaited().length > 0) this.cancelCountdown();
      else if (sides.length > 0 && sides.every((side) => this.readiness.get(side))) this.moveOn();
      else if (!this.countdown) this.countDown(this.host.settings.resultSeconds);
    }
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
      this.moveOn();
      this.update();
    });
  }

  private moveOn(): void {
    this.cancelCountdown();
    this.phase = "waiting";
    for (const side of this.readiness.keys()) this.readiness.set(side, false);
    if (this.takesStandIn()) this.begin();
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
      timedOut: (view, chosen) => {
        this.unheard.set(view.side, describeTimeOut(view, chosen));
        this.sendTimeOut(view.side);
      },
      answered: () => this.update(),
      ended: () => {
        this.phase = "over";
        this.keepLog();
        this.update();
      },
    });
    for (const side of this.humanSides) if (!this.coaches.has(side)) this.announceStandIn(side);
  }

  private keepLog(): void {
    const [one, two] = TEAMS.map((side) => this.coachStatus(side).name ?? "strongest");
    const events = this.match?.shown ?? [];
    const number = (this.finished.at(-1)?.match.number ?? 0) + 1;
    const match: FinishedMatch = { number, coaches: [one, two], score: events[events.length - 1].snapshot.score };
    this.finished = [...this.finished, { match, log: formatLog(events) }].slice(-KEPT_LOGS);
  }

  private sendTimeOut(side: Team): void {
    const text = this.unheard.get(side);
    if (text) this.coaches.get(side)?.send({ type: "chat", from: null, text });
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
    return {
      phase: this.phase,
      coaches: [this.coachStatus(1), this.coachStatus(2)],
      secondsLeft,
      waitingFor: this.listAwaited(),
      finished: this.finished.map(({ match }) => match),
    };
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
