import { randomInt } from "node:crypto";
import { holdMs } from "@arcade/protocol/internal";
import {
  COACHES,
  type Coach,
  type CoachName,
  type CoachView,
  type MatchEvent,
  type Pair,
  playMatch,
  type Team,
  type Trio,
} from "@arcade/rope-sim";

/** What a show needs of its room. */
export interface Stage {
  readonly coaches: Pair<CoachName | "human">;
  readonly pickMs: number;
  /** 1 is the pace for watching. */
  readonly speed: number;
  /** Runs work that a timer began, so that an exception in it costs only this room. */
  guard(work: () => void): void;
  /** Whether a person coaches this side at the moment. */
  hasCoach(side: Team): boolean;
  show(event: MatchEvent): void;
  asked(side: Team): void;
  answered(side: Team, timedOut: boolean): void;
  ended(): void;
}

interface Request {
  readonly view: CoachView;
  /** Hands in a pick, or with null leaves it to the side's strategy. */
  resolve(trio: Trio | null): void;
}

interface Question extends Request {
  readonly dueMs: number;
  readonly timer: NodeJS.Timeout;
}

/** The seconds until a time of `performance.now()`, to the millisecond. */
export function secondsUntil(dueMs: number): number {
  return Math.max(0, Math.round(dueMs - performance.now())) / 1000;
}

/** One rope match, let out at a pace fit for watching. A person is asked only once all that led up to it has shown. */
export class RopeShow {
  /** The events so far. The match itself runs ahead of them, as far as the next pick. */
  readonly shown: MatchEvent[] = [];
  private readonly backlog: (MatchEvent | Request)[] = [];
  private readonly questions = new Map<Team, Question>();
  private readonly abort = new AbortController();
  private timer: NodeJS.Timeout | null = null;
  private shownAtMs = 0;
  private paused = false;

  constructor(private readonly stage: Stage) {
    const [one, two] = stage.coaches.map((coach) => this.pacedCoach(coach === "human" ? "strongest" : coach));
    const { signal } = this.abort;
    const onEvent = (event: MatchEvent): void => this.enqueue(event);
    playMatch({ seed: randomInt(2 ** 32), coaches: [one, two], simultaneous: true, signal, onEvent }).catch(
      (error: unknown) =>
        stage.guard(() => {
          if (!signal.aborted) throw error;
        }),
    );
  }

  /** What this side's coach has been asked and has not yet answered. */
  question(side: Team): { view: CoachView; secondsLeft: number } | null {
    const question = this.questions.get(side);
    if (!question) return null;
    return { view: question.view, secondsLeft: secondsUntil(question.dueMs) };
  }

  /** Answers the side's open question, if any. For null, `strongest` picks. */
  answer(side: Team, trio: Trio | null, timedOut = false): void {
    const question = this.questions.get(side);
    if (!question) return;
    clearTimeout(question.timer);
    this.questions.delete(side);
    question.resolve(trio);
    this.stage.answered(side, timedOut);
  }

  pause(): void {
    this.paused = true;
    if (this.timer) clearTimeout(this.timer);
    this.timer = null;
  }

  resume(): void {
    this.paused = false;
    this.schedule();
  }

  stop(): void {
    this.pause();
    this.abort.abort();
    for (const { timer } of this.questions.values()) clearTimeout(timer);
    this.questions.clear();
  }

  /** Strategies wait their turn too: a whole match's searching in one go would stall the other rooms. */
  private pacedCoach(strategy: CoachName): Coach {
    return async (view, random) => {
      const trio = await new Promise<Trio | null>((resolve) => this.enqueue({ view, resolve }));
      return trio ?? COACHES[strategy].pick(view, random);
    };
  }

  private enqueue(item: MatchEvent | Request): void {
    this.backlog.push(item);
    this.schedule();
  }

  private schedule(): void {
    if (this.timer || this.paused || this.backlog.length === 0) return;
    const [last, next] = [this.shown.at(-1), this.backlog[0]];
    const hold = last ? holdMs(last, "action" in next ? next : undefined) / this.stage.speed : 0;
    const waitMs = Math.max(0, this.shownAtMs + hold - performance.now());
    this.timer = setTimeout(() => this.stage.guard(() => this.advance()), waitMs);
  }

  private advance(): void {
    this.timer = null;
    const [next] = this.backlog.splice(0, 1);
    if ("action" in next) {
      this.shown.push(next);
      this.shownAtMs = performance.now();
      this.stage.show(next);
      if (next.action === "declareMatchWinner") this.stage.ended();
    } else this.ask(next);
    this.schedule();
  }

  private ask(request: Request): void {
    const { stage } = this;
    const { side } = request.view;
    if (!stage.hasCoach(side)) {
      request.resolve(null);
      return;
    }
    const timer = setTimeout(() => stage.guard(() => this.answer(side, null, true)), stage.pickMs);
    this.questions.set(side, { ...request, timer, dueMs: performance.now() + stage.pickMs });
    stage.asked(side);
  }
}
