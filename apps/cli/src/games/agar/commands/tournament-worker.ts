// The process that plays one match of a tournament, so that each core has an engine of its own.
import { setImmediate } from "node:timers/promises";
import { type Action, createBot, type Level, Match, type MatchOptions, type View } from "@arcade/agar-engine";
import { THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";
import { AgarBot } from "../../../bots/agar-bot.js";
import { Bot } from "../../../bots/bot.js";
import type { Entrant } from "../../../tournament/entrants.js";

export interface MatchOrder {
  readonly options: Omit<MatchOptions, "record">;
  /** In the order of their seats. One that comes with a fault is not started. */
  readonly players: readonly (Entrant<Level> & { readonly fault?: string })[];
  readonly timeLimit?: number;
  readonly records: boolean;
}

export interface MatchReport {
  /** By seat. `silent` is for a bot that was late with its very first answer. */
  readonly players: readonly { size: number; fault: string | null; silent: boolean }[];
  readonly replay: Uint8Array;
}

/** What the process sends: the share that is played, now and then, and at last its report. */
export type MatchNews = number | MatchReport;

const STILL: Action = { dx: 0, dy: 0 };
const THOUGHTS_BETWEEN_NEWS = 25;

/** Whoever steers one seat. */
class Pilot {
  fault: string | null;
  silent = false;
  bot: AgarBot | undefined;
  private readonly builtIn: ((view: View) => Action) | undefined;

  constructor(
    private readonly player: MatchOrder["players"][number],
    seed: number,
    private readonly timeLimit?: number,
  ) {
    this.fault = player.fault ?? null;
    this.builtIn = player.builtIn && createBot(seed, player.builtIn);
  }

  /** A bot is started at its first turn, since a whole class that compiles at once would all be late. */
  async think(view: View, seed: number): Promise<Action> {
    if (this.builtIn) return this.builtIn(view);
    if (!this.bot && !this.fault) await this.start();
    return this.bot?.think(view, seed) ?? STILL;
  }

  private async start(): Promise<void> {
    const bot = await Bot.tryOpen("agar", this.player.spec, { timeLimit: this.timeLimit, quiet: true });
    if (typeof bot === "string") this.fault = bot;
    else {
      this.bot = new AgarBot(bot, (_, { kind, message }) => {
        this.fault ??= message;
        this.silent = kind === "late" && bot.timings.length === 0;
      });
    }
  }
}

async function playMatch({ options, players, timeLimit, records }: MatchOrder): Promise<MatchReport> {
  const pieces: Uint8Array[] = [];
  const output = { append: (bytes: Uint8Array): void => void pieces.push(bytes.slice()), close: (): void => {} };
  const match = new Match({ ...options, record: records ? () => output : undefined });
  const seats = players.map((player, index) => ({
    seat: match.join(player.name),
    pilot: new Pilot(player, (match.seed * players.length + index) >>> 0, timeLimit),
  }));
  const thinkTicks = ticksIn(THINK_SECONDS, match.settings);
  while (!match.result) {
    if (match.tick % thinkTicks === 0) {
      // One at a time: the match has one core, and no bot's clock may run while another thinks.
      for (const { seat, pilot } of seats) match.act(seat, await pilot.think(match.view(seat), match.seed));
    }
    if (match.tick % (thinkTicks * THOUGHTS_BETWEEN_NEWS) === 0) {
      tell(1 - match.secondsLeft / match.settings.seconds);
      await setImmediate();
    }
    match.step();
  }
  for (const { seat, pilot } of seats) pilot.bot?.endRound(match.view(seat));
  await Promise.all(seats.map(({ pilot }) => pilot.bot?.close()));
  const sizes = new Map<unknown, number>(match.standings().map(({ id, size }) => [id, size]));
  return {
    players: seats.map(({ seat, pilot: { fault, silent } }) => ({
      size: sizes.get(match.playerOf(seat)) ?? 0,
      fault,
      silent,
    })),
    replay: Buffer.concat(pieces),
  };
}

function tell(news: MatchNews): void {
  // A send fails only when the command has gone, and then "disconnect" ends this process.
  process.send?.(news, () => {});
}

// However the command ends, this exit ends the bots.
process.once("disconnect", () => process.exit());
process.once("message", (order: MatchOrder) => void playMatch(order).then(tell));
