import { Mind, THINK_SECONDS } from "../bots/bot.js";
import { botName } from "../bots/names.js";
import type { Level } from "../bots/temperament.js";
import { Random } from "../math/random.js";
import { Recorder, type ReplayOutput } from "../replay/recorder.js";
import { type Settings, ticksIn } from "../settings/settings.js";
import type { WorldEvent } from "../view/events.js";
import type { Action, PlayerId, Standing } from "../view/view.js";
import { LiveGlimpse } from "../world/glimpse.js";
import { applyInput, type Input, quantise } from "../world/input.js";
import { SightCache } from "../world/sight.js";
import { World } from "../world/world.js";

/** The stream of the round's seed that names and seeds its bots. The world's own stream knows nothing of them. */
const BOT_STREAM = 1;

/** Who sits where. */
export interface Seating {
  readonly seats: number;
  readonly level: Level;
  readonly together: boolean;
}

function draw(random: Random): number {
  return Math.floor(random.next() * 0x1_0000_0000);
}

/** One world from its first tick to its result. Its seats are always full: a person takes a bot's, and gives it back. */
export class Round {
  private readonly thinkTicks: number;
  private readonly sights: SightCache;
  private readonly bots = new Map<PlayerId, Mind>();
  /** The names of the bots that wait for a seat. */
  private readonly bench: string[] = [];

  private constructor(
    readonly world: World,
    private readonly seating: Seating,
    private readonly random: Random,
    private readonly nameShuffle: number,
    private readonly recorder?: Recorder,
  ) {
    this.thinkTicks = ticksIn(THINK_SECONDS, world.settings);
    this.sights = new SightCache(world.state);
  }

  static start(seed: number, settings: Settings, seating: Seating, record?: () => ReplayOutput): Round {
    const world = new World({ ...settings, seed });
    const random = new Random(seed, BOT_STREAM);
    const round = new Round(world, seating, random, draw(random), record && new Recorder(world, record()));
    for (let seat = 0; seat < seating.seats; seat++) round.addSeat();
    return round;
  }

  /** The copy records nothing. */
  clone(): Round {
    const copy = new Round(this.world.clone(), this.seating, new Random(this.random), this.nameShuffle);
    for (const [player, bot] of this.bots) copy.bots.set(player, bot.clone());
    for (const name of this.bench) copy.bench.push(name);
    return copy;
  }

  join(name: string): PlayerId {
    // A team that people have filled grows, and the bots' teams keep up with it.
    while (this.seating.together && (this.bots.size === 0 || this.botToReplace().team !== 0)) this.addSeat();
    const bot = this.botToReplace();
    this.submit({ type: "leave", player: bot.id });
    this.bots.delete(bot.id);
    this.bench.push(bot.name);
    return this.submit({ type: "join", name, person: true });
  }

  leave(player: PlayerId): void {
    const name = this.bench.pop();
    if (name === undefined) throw new Error("a person left a round that nobody had joined");
    this.submit({ type: "leave", player });
    this.addBot(name);
  }

  act(player: PlayerId, action: Action): void {
    this.submit({ type: "act", player, action: quantise(action) });
  }

  step(): readonly WorldEvent[] {
    const { world } = this;
    if (world.result) return [];
    this.sights.forgetCells();
    this.bots.forEach((bot: Mind, player: PlayerId) => {
      // Bots take turns to think, so that every tick costs about the same.
      if ((world.tick + player) % this.thinkTicks !== 0) return;
      this.act(player, bot.think(new LiveGlimpse(world, player, this.sights)));
    });
    const events = world.step();
    this.recorder?.tick();
    return events;
  }

  stopRecording(): void {
    this.recorder?.finish();
  }

  /** Every input, a person's or a bot's, reaches the world here and nowhere else. */
  private submit(input: Input): PlayerId {
    const player = applyInput(this.world, input);
    this.recorder?.input(input);
    return player;
  }

  private addSeat(): void {
    this.addBot(botName(this.bots.size + this.bench.length, this.nameShuffle));
  }

  private addBot(name: string): void {
    this.bots.set(this.submit({ type: "join", name }), Mind.create(draw(this.random), this.seating.level));
  }

  /**
   * The smallest bot of the team with the fewest people, or of the first if people play together. That team is then
   * a member short, so the joiner lands in it.
   */
  private botToReplace(): Standing {
    const bots: Standing[] = [];
    const people = new Map<number, number>();
    for (const standing of this.world.standings()) {
      if (this.bots.has(standing.id)) bots.push(standing);
      else people.set(standing.team, (people.get(standing.team) ?? 0) + 1);
    }
    const turnOf = ({ team }: Standing): number => (this.seating.together ? team : (people.get(team) ?? 0));
    return bots.sort((a, b) => turnOf(a) - turnOf(b) || a.size - b.size || a.id - b.id)[0];
  }
}
