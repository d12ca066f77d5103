import { type CoachView, consult, resolveCoach } from "../../coaches/coaches.js";
import { RopeError } from "../../common/error.js";
import { type Random, randomStream } from "../../common/random.js";
import { coachName, type Pair } from "../../game/cast.js";
import type { MatchEvent } from "../../game/events.js";
import { parseSetup, type Setup } from "../../game/rules.js";
import { type MatchOptions, type MatchResult, toMatchResult } from "../../match/match.js";
import type { RoleName } from "./roles.js";
import { type CoachChoice, type CoachSource, toCoachSource } from "./strategy.js";

/** Where a part runs: a worker's `threadId`, or a process id. */
export interface Host {
  readonly kind: "thread" | "process";
  readonly id: number;
}

/** What `playMatchIn` takes. */
export interface ModeOptions extends Omit<MatchOptions, "coaches"> {
  /** Team 1's and team 2's. Both are `strongest` unless given. */
  readonly coaches?: Pair<CoachChoice>;
  /** Hears of each part that gets a thread or a process of its own; in `local`, none does. */
  readonly onHost?: (name: RoleName, host: Host) => void;
}

/** Starts a mode's parts, and settles once they have all ended. It ends them at once when `launch.signal` aborts. */
export type Runner = (launch: Launch) => Promise<void>;

/** The launcher's side of one match, whether its parts are threads or processes. A failure aborts `signal`. */
export class Launch {
  readonly setup: Setup;
  readonly strategies: Pair<CoachSource>;
  private readonly coaches: Pair<CoachChoice>;
  private readonly streams: Pair<Random>;
  private readonly failure = new AbortController();
  private readonly events: MatchEvent[] = [];
  /** Events that overtook an earlier one, by number. */
  private readonly early = new Map<number, MatchEvent>();

  constructor(private readonly options: ModeOptions) {
    this.setup = parseSetup(options.seed, options.settings);
    const [one = "strongest", two = "strongest"] = options.coaches ?? [];
    this.coaches = [one, two];
    this.strategies = [toCoachSource(one), toCoachSource(two)];
    this.streams = [randomStream(this.setup.seed, coachName(1)), randomStream(this.setup.seed, coachName(2))];
  }

  /** Aborts, with the error as its reason, when the match fails or the caller gives it up. */
  get signal(): AbortSignal {
    return this.failure.signal;
  }

  /** Plays the match. By the time it settles, nothing that the runner started is left. */
  async run(runner: Runner): Promise<MatchResult> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const abort = (): void => this.fail(signal?.reason);
    signal?.addEventListener("abort", abort);
    await runner(this).catch((error: unknown) => this.fail(error));
    signal?.removeEventListener("abort", abort);
    this.signal.throwIfAborted();
    if (this.events.at(-1)?.action !== "declareMatchWinner") {
      throw new RopeError("part-lost", `the match ended early: event ${this.events.length} never came`);
    }
    return toMatchResult(this.setup, this.events);
  }

  /** Ends the match with this error. Only the first counts: the others follow from it. */
  fail(error: unknown): void {
    this.failure.abort(error);
  }

  /** Takes events in any order, and passes them on by number. */
  record(event: MatchEvent): void {
    this.early.set(event.number, event);
    while (!this.signal.aborted) {
      const next = this.early.get(this.events.length);
      if (!next) return;
      this.early.delete(next.number);
      this.events.push(next);
      this.tell(() => this.options.onEvent?.(next));
    }
  }

  /** Tells the caller where a part runs. */
  host(name: RoleName, host: Host): void {
    this.tell(() => this.options.onHost?.(name, host));
  }

  /** Answers a pick request, drawing from the stream that the coach has in `local`. Null if the match has failed. */
  async pick(view: CoachView): Promise<number[] | null> {
    if (this.signal.aborted) return null;
    try {
      const coach = this.coaches[view.side - 1];
      if (coach instanceof URL) throw new RopeError("coach-failed", `coach ${view.side} must make its own picks`);
      return await consult(resolveCoach(coach), view, this.streams[view.side - 1]);
    } catch (error) {
      this.fail(error);
      return null;
    }
  }

  private tell(listener: () => void): void {
    try {
      listener();
    } catch (error) {
      this.fail(error);
    }
  }
}
