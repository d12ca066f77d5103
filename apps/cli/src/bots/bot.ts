import { setImmediate } from "node:timers/promises";
import { Failure, messageOf, UsageError } from "../command/errors.js";
import { ANSWERS, type Answers, type BotGame, show } from "./answers.js";
import type { HostReport } from "./bot-host.js";
import { Child } from "./child.js";
import { BotLog, type LogEnd } from "./log.js";
import { claimIfFile, findProgram, type Program } from "./program.js";
import { DEFAULT_TIME_LIMIT, FIRST_ANSWER_FACTOR } from "./time-limit.js";

const PROTOCOL = 1;
/** Time to save its notes, for a bot whose input has ended, in ms. */
const GRACE_MS = 1000;
/** Time for a silent program to let go of an answer that it had not flushed, in ms. */
const FLUSH_MS = 300;

export interface BotOptions {
  /** Seconds for an answer; 0 is no limit. */
  readonly timeLimit?: number;
  /** Keeps the bot's log off standard error. A fault then quotes its last lines. */
  readonly quiet?: boolean;
}

/** Why a bot gave no good answer. It can answer again after `nonsense`; after the others its process is gone. */
export class BotFault extends Failure {
  constructor(
    readonly kind: "nonsense" | "late" | "ended",
    /** One line that names the bot, the turn and the cause. */
    readonly summary: string,
    readonly log: LogEnd,
  ) {
    super();
    this.message = this.describe();
  }

  /** The summary, what follows from it, and the end of the bot's log. */
  describe(consequence = ""): string {
    const { lines, shown } = this.log;
    const log = lines.length > 0 && !shown ? ["Its log ends:", ...lines.map((line) => `  ${line}`)] : [];
    return [`${this.summary} ${consequence}`.trim(), ...log].join("\n");
  }
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}

/**
 * A user's bot of any kind, which plays games one after another. A program is started anew for each; a module is
 * loaded once, and again only after it has been late or has ended.
 */
export class Bot<Game extends BotGame> {
  /** How long each answer of this game has taken, in ms. */
  timings: number[] = [];
  /** What it had written beyond its answers when its last game ended. */
  surplus = "";
  private readonly log: BotLog;
  private readonly limitMs: number;
  private child: Child | undefined;
  /** The start message of the game, until it is sent with the first turn. */
  private start: object | undefined;
  private playing = false;
  private gone: BotFault | undefined;
  /** Settles when all that was asked so far is done. */
  private queue: Promise<unknown> = Promise.resolve();
  private questions = 0;
  private closed = false;

  /** Starts a bot, which must be closed. Throws a `UsageError` if it cannot be started or loaded. */
  static async open<Game extends BotGame>(game: Game, spec: string, options: BotOptions = {}): Promise<Bot<Game>> {
    const bot = new Bot(game, findProgram(spec), options);
    await bot.launch().catch(async (error: unknown) => {
      await bot.stop(0);
      throw error;
    });
    return bot;
  }

  /** The same for a tournament, where a bot that cannot start costs only itself: it gives the reason instead. */
  static tryOpen<Game extends BotGame>(game: Game, spec: string, options: BotOptions): Promise<Bot<Game> | string> {
    return Bot.open(game, spec, options).catch((error: unknown) => {
      if (error instanceof UsageError) return error.message;
      throw error;
    });
  }

  private constructor(
    private readonly game: Game,
    readonly program: Program,
    { timeLimit = DEFAULT_TIME_LIMIT, quiet = false }: BotOptions,
  ) {
    this.log = new BotLog(program.spec, quiet);
    this.limitMs = timeLimit * 1000;
  }

  /** Begins a game. `details` are what this game adds to the start message. */
  begin(seed: number, details: object): void {
    void this.inTurn(async () => {
      this.start = { type: "start", protocol: PROTOCOL, game: this.game, seed, ...details };
      this.gone = undefined;
      this.timings = [];
    });
  }

  /** The bot's answer, or a `BotFault` thrown. `turn` is for messages, such as "tick 20". */
  ask(view: object, turn: string): Promise<Answers[Game]> {
    this.questions++;
    return this.inTurn(() => this.exchange(view, turn)).finally(() => this.questions--);
  }

  /** Tells a program the result, and ends it. */
  end(result: object): Promise<void> {
    return this.inTurn(async () => {
      if (this.program.isModule || !this.playing) return;
      this.playing = false;
      const { child } = this;
      child?.send({ type: "end", result });
      await this.stop(GRACE_MS);
      this.surplus = child?.unfinished ?? "";
    });
  }

  /** Resolves when nothing of the bot is left. An answer that is still owed is not waited for. */
  async close(): Promise<void> {
    this.closed = true;
    if (this.questions > 0) await this.stop(0);
    await this.inTurn(() => this.stop(GRACE_MS));
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(step);
    this.queue = done.catch(() => {});
    return done;
  }

  private async stop(graceMs: number): Promise<void> {
    await this.child?.stop(graceMs);
    this.child = undefined;
  }

  private async launch(): Promise<Child> {
    const { spec, isModule } = this.program;
    const child = await Child.start(this.program, this.log, isModule ? [this.game] : []);
    this.child = child;
    if (this.closed) await child.stop(0);
    if (!isModule) return child;
    const limitMs = this.limitMs * FIRST_ANSWER_FACTOR;
    const reading = await child.read(limitMs);
    if (!("line" in reading)) {
      const cause = "ended" in reading ? reading.ended : `was still loading after ${limitMs / 1000} s`;
      throw new UsageError(`${spec}: cannot load the bot: it ${cause}`);
    }
    const { fault, files = [] }: HostReport = JSON.parse(reading.line);
    if (fault) throw new UsageError(fault);
    for (const file of files) claimIfFile(file);
    return child;
  }

  private async exchange(view: object, turn: string): Promise<Answers[Game]> {
    if (this.gone) throw this.gone;
    const { start } = this;
    this.start = undefined;
    this.playing = true;
    const child =
      this.child ??
      (await this.launch().catch((error: unknown) => this.fail("ended", turn, `did not start: ${messageOf(error)}`)));
    if (start) child.send(start);
    child.send({ type: "turn", view });
    const limitMs = this.limitMs * (start ? FIRST_ANSWER_FACTOR : 1);
    const asked = performance.now();
    const reading = await child.read(limitMs);
    if ("ended" in reading) return this.fail("ended", turn, `${reading.ended} and gave no answer`);
    if ("late" in reading) {
      const advice = start && !this.program.isModule ? await explainSilence(child) : "";
      return this.fail("late", turn, `gave no answer in ${limitMs / 1000} s${advice}`);
    }
    this.timings.push(performance.now() - asked);
    const { expected, read } = ANSWERS[this.game];
    const report: HostReport = this.program.isModule ? JSON.parse(reading.line) : { answer: parseLine(reading.line) };
    const fault = (): string => report.fault ?? `answered ${show(reading.line)}, not ${expected}`;
    return read(report.answer) ?? this.fail("nonsense", turn, fault(), report.line);
  }

  private async fail(kind: BotFault["kind"], turn: string, cause: string, line = ""): Promise<never> {
    // Its log comes by another pipe, and may be a little behind.
    await (kind === "nonsense" ? setImmediate() : this.stop(0));
    const fault = new BotFault(kind, `${this.program.spec}${line}: at ${turn} the bot ${cause}.`, this.log.end);
    if (kind !== "nonsense") this.gone = fault;
    throw fault;
  }
}

/** A program that holds its answer in a buffer lets go of it when its input ends, which tells it from a slow one. */
async function explainSilence(child: Child): Promise<string> {
  const flush = "flush standard output after each answer, as print(answer, flush=True) does in Python";
  await child.stop(FLUSH_MS);
  const last = await child.read(0);
  if ("line" in last) return `. It wrote ${show(last.line)} only when its input ended: ${flush}`;
  if (child.unfinished) return `. It wrote ${show(child.unfinished)} with no line break: end each answer with one`;
  return `. It is too slow, waits for more input, or does not ${flush}`;
}
