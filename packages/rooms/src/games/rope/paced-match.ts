import type { PickRequest } from "@arcade/protocol";
import { holdMs, type RopeOptions } from "@arcade/protocol/internal";
import {
  COACHES,
  type Coach,
  type CoachName,
  type CoachView,
  type MatchEvent,
  playMatch,
  type Team,
  type Trio,
} from "@arcade/rope-sim";
import { TRIO_SIZE } from "@arcade/rope-sim/internal";
import type { RoomHost } from "../../room/game.js";
import { drawSeed } from "../../room/seed.js";
import { secondsUntil, type Timer } from "../../time/clock.js";

/** What a match needs of the room that seats its coaches. */
interface MatchOwner {
  /** Whether a person coaches this side at the moment. */
  hasCoach(side: Team): boolean;
  asked(side: Team): void;
  timedOut(view: CoachView, chosen: readonly number[]): void;
  answered(): void;
  ended(): void;
}

interface Request {
  readonly view: CoachView;
  /** Hands in a pick, or with null leaves it to the side's strategy. */
  resolve(trio: Trio | null): void;
}

function completeTrio({ team }: CoachView, chosen: readonly number[]): Trio {
  const rest = team.filter(({ number }) => !chosen.includes(number)).sort((a, b) => b.strength - a.strength);
  return [...chosen, ...rest.map(({ number }) => number)].slice(0, TRIO_SIZE);
}

/** One rope match, let out at a pace fit for watching. A person is asked only once all that led up to it has shown. */
export class PacedMatch {
  /** The events so far. The match itself runs ahead of them, as far as the next pick. */
  readonly shown: MatchEvent[] = [];
  private readonly backlog: (MatchEvent | Request)[] = [];
  private readonly questions = new Map<Team, Request & { readonly timer: Timer; chosen: readonly number[] }>();
  private readonly abort = new AbortController();
  private timer: Timer | null = null;
  private shownAtMs = 0;

  constructor(
    coaches: RopeOptions["coaches"],
    private readonly host: RoomHost,
    private readonly owner: MatchOwner,
  ) {
    const [one, two] = coaches.map((coach) => this.pacedCoach(coach === "human" ? "strongest" : coach));
    const { signal } = this.abort;
    const onEvent = (event: MatchEvent): void => this.enqueue(event);
    const playing = playMatch({ seed: drawSeed(), coaches: [one, two], simultaneous: true, signal, onEvent });
    playing.catch((error: unknown) => signal.aborted || host.fail(error));
  }

  /** What this side's coach has been asked and has not yet answered. */
  question(side: Team): PickRequest | null {
    const question = this.questions.get(side);
    if (!question) return null;
    const { view, timer, chosen } = question;
    return { view, secondsLeft: secondsUntil(this.host.clock, timer), chosen };
  }

  /** Notes who is chosen so far. Whatever is no contestant's number is left out. */
  draft(side: Team, chosen: readonly number[]): void {
    const question = this.questions.get(side);
    if (!question) return;
    const known = chosen.filter((chosenNumber) => question.view.team.some(({ number }) => number === chosenNumber));
    question.chosen = [...new Set(known)].slice(0, TRIO_SIZE);
  }

  /** Answers the side's open question, if any. For null, those chosen so far play, with the strongest of the rest. */
  answer(side: Team, trio: Trio | null): void {
    const question = this.questions.get(side);
    if (!question) return;
    question.timer.cancel();
    this.questions.delete(side);
    question.resolve(trio ?? completeTrio(question.view, question.chosen));
    this.owner.answered();
  }

  stop(): void {
    this.abort.abort();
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
    if (this.timer || this.backlog.length === 0) return;
    const [last, next] = [this.shown.at(-1), this.backlog[0]];
    const hold = last ? holdMs(last, "action" in next ? next : undefined) / this.host.settings.ropePace : 0;
    const { clock } = this.host;
    this.timer = clock.after(Math.max(0, this.shownAtMs + hold - clock.now()), () => this.advance());
  }

  private advance(): void {
    this.timer = null;
    const [next] = this.backlog.splice(0, 1);
    if ("action" in next) {
      this.shown.push(next);
      this.shownAtMs = this.host.clock.now();
      this.host.broadcast({ type: "rope-events", from: next.number, events: [next] });
      if (next.action === "declareMatchWinner") this.owner.ended();
    } else this.ask(next);
    this.schedule();
  }

  private ask(request: Request): void {
    const { clock, settings } = this.host;
    const { side } = request.view;
    if (this.owner.hasCoach(side)) {
      const timer = clock.after(settings.pickSeconds * 1000, () => {
        this.owner.timedOut(request.view, this.questions.get(side)?.chosen ?? []);
        this.answer(side, null);
      });
      this.questions.set(side, { ...request, timer, chosen: [] });
      this.owner.asked(side);
    } else request.resolve(null);
  }
}
