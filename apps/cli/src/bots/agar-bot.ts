import type { Action, View } from "@arcade/agar-engine";
import { type Bot, BotFault } from "./bot.js";

const STILL: Action = { dx: 0, dy: 0 };

/** Hears of a bot's first nonsense, and of its end. `message` says what follows from the fault. */
export type FaultListener = (message: string, fault: BotFault) => void;

/** A bot that steers a cell, round after round. Where it fails it stands still. */
export class AgarBot {
  private playing = false;
  private gone = false;
  private thinking = false;
  private closed = false;
  private readonly told = new Set<BotFault["kind"]>();

  constructor(
    private readonly bot: Bot<"agar">,
    private readonly onFault: FaultListener,
  ) {}

  get name(): string {
    return this.bot.program.name;
  }

  /** It is not asked while it has no cell to steer. `seed` is the round's. */
  async think({ settings, ...view }: View, seed: number): Promise<Action> {
    if (this.gone || view.result || !view.player?.size) return STILL;
    if (!this.playing) this.bot.begin(seed, { settings });
    this.playing = true;
    try {
      return await this.bot.ask(view, `tick ${view.tick}`);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.gone = fault.kind !== "nonsense";
      const consequence = this.gone ? "It stands still from now on." : "It stands still whenever it fails.";
      if (!this.told.has(fault.kind) && !this.closed) this.onFault(fault.describe(consequence), fault);
      this.told.add(fault.kind);
      return STILL;
    }
  }

  /** For a match that cannot wait: the bot acts when it has answered, and misses the views that come meanwhile. */
  react(view: View, seed: number, act: (action: Action) => void): void {
    if (this.thinking) return;
    this.thinking = true;
    void this.think(view, seed).then((action) => {
      this.thinking = false;
      if (!this.closed) act(action);
    });
  }

  /** Tells the bot how a round has ended, by its last view. */
  endRound({ result, player }: View): void {
    if (this.playing) void this.bot.end({ ...result, player });
    this.playing = false;
    this.gone = false;
  }

  close(): Promise<void> {
    this.closed = true;
    return this.bot.close();
  }
}
