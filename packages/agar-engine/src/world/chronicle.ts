import { ticksIn } from "../settings/settings.js";
import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import { Tally } from "../state/tally.js";
import { type Figures, type Identity, KEPT_KILLS, type Kill, type ScoreSample, type Story } from "../view/story.js";
import { LeadWatch } from "./lead.js";
import type { Scoreboard } from "./scoreboard.js";

/** Everybody is told when one of so many largest players is eaten. */
const NOTABLE_RANK = 20;
const MOST_TEAMMATES = 16;
const SAMPLES = 60;
/** Ranks and the lead count after so many seconds, or after this share of a short match. */
const OPENING = { seconds: 10, share: 0.1 };

/** One player's part of the chronicle. */
class Career {
  earlierLives = new Tally();
  kills: readonly Kill[] = [];
  /** The tick of the latest of those, which spares a look at them. */
  killTick = 0;

  constructor(
    public bornTick: number,
    public rank: number,
    /** How many samples were taken before they joined. */
    readonly missedSamples: number,
  ) {}

  clone(): Career {
    const earlierLives = this.earlierLives.clone();
    return Object.assign(new Career(this.bornTick, this.rank, this.missedSamples), this, { earlierLives });
  }
}

/** In free-for-all `scores` holds only the leader's size, and `sizes` has each slot's. */
interface Sample extends ScoreSample {
  readonly sizes?: Float64Array;
}

function identify({ id, name, team }: Player): Identity {
  return { id, name, team };
}

function keepLatest(kills: readonly Kill[], kill: Kill): readonly Kill[] {
  return [...kills.slice(1 - KEPT_KILLS), kill];
}

function mergeKills(some: readonly Kill[], others: readonly Kill[]): readonly Kill[] {
  if (others.length === 0) return some;
  if (some.length === 0) return others;
  const all = some.concat(others.filter((kill: Kill) => !some.includes(kill)));
  return all.sort((a, b) => a.tick - b.tick).slice(-KEPT_KILLS);
}

/** Follows a world's events and scores, to tell its story. It changes nothing that a rule reads. */
export class Chronicle {
  /** By slot. A player who joins replaces that of one who has left. */
  private readonly careers: Career[] = [];
  private readonly leadWatch = new LeadWatch();
  private readonly secondTicks: number;
  private readonly sampleTicks: number;
  private readonly openingTicks: number;
  private notableKills: readonly Kill[] = [];
  private samples: readonly Sample[] = [];

  constructor(
    private readonly state: State,
    private readonly lastTick: number,
    private readonly board: () => Scoreboard,
  ) {
    const { settings } = state;
    this.secondTicks = ticksIn(1, settings);
    this.sampleTicks = this.secondTicks * Math.ceil(settings.seconds / SAMPLES);
    this.openingTicks = Math.min(ticksIn(OPENING.seconds, settings), lastTick * OPENING.share);
  }

  copyFrom(original: Chronicle): void {
    for (const career of original.careers) this.careers.push(career.clone());
    Object.assign(this.leadWatch, original.leadWatch);
    this.notableKills = original.notableKills;
    this.samples = original.samples;
  }

  noteJoin(player: Player): void {
    this.careers[player.slot] = new Career(this.state.tick, this.state.players.count, this.samples.length);
    player.life.peak = this.state.settings.startSize;
  }

  noteTick(): void {
    const { tick, events, players } = this.state;
    for (const event of events) {
      if (event.type === "death") this.noteDeath(players.get(event.player), players.get(event.by));
      else if (event.type === "respawn") this.noteRespawn(players.get(event.player));
    }
    const isLast = tick === this.lastTick;
    if (isLast || (tick % this.secondTicks === 0 && tick >= this.openingTicks)) this.noteRanks();
    if (isLast || tick === 1 || tick % this.sampleTicks === 0) this.noteScores();
  }

  /** A player's whole match so far. */
  sumUp(player: Player): Figures {
    return this.toFigures(player, this.careerOf(player).earlierLives.plus(player.life));
  }

  /** The kills and the history leave out what had happened by the tick `since`. */
  tell(player: Player | undefined, since = 0): Story {
    const { tick, settings } = this.state;
    return {
      kills: this.listKills(player, since),
      lead: this.leadWatch.lead,
      history: this.listSamples(player, since),
      teammates: player && !settings.freeForAll ? this.listTeammates(player) : [],
      merges: player && player.cells.length > 1 ? this.listMerges(player) : [],
      death: player?.cells.length === 0 ? this.describeDeath(player) : null,
      figures: player && tick === this.lastTick ? this.sumUp(player) : null,
    };
  }

  private careerOf(player: Player): Career {
    return this.careers[player.slot];
  }

  private noteDeath(prey: Player, hunter: Player): void {
    const kill = { tick: this.state.tick, player: identify(prey), by: identify(hunter) };
    const [lost, won] = [this.careerOf(prey), this.careerOf(hunter)];
    prey.life.deaths++;
    prey.life.ticksAlive = kill.tick - lost.bornTick;
    hunter.life.kills++;
    lost.kills = keepLatest(lost.kills, kill);
    won.kills = keepLatest(won.kills, kill);
    lost.killTick = won.killTick = kill.tick;
    if (lost.rank <= NOTABLE_RANK) this.notableKills = keepLatest(this.notableKills, kill);
  }

  private noteRespawn(player: Player): void {
    const career = this.careerOf(player);
    career.earlierLives = career.earlierLives.plus(player.life);
    career.bornTick = this.state.tick;
    player.life = new Tally();
    player.life.peak = this.state.settings.startSize;
  }

  private noteRanks(): void {
    const board = this.board();
    for (const player of this.state.players.slots) {
      if (!player) continue;
      const rank = board.ranks[player.slot];
      this.careerOf(player).rank = rank;
      if (board.sizes[player.slot] > 0) player.life.bestRank = Math.min(player.life.bestRank, rank);
    }
    this.leadWatch.look(this.state.tick, board);
  }

  private noteScores(): void {
    const { tick, settings } = this.state;
    const { scores, ranked, sizes } = this.board();
    const sample = settings.freeForAll
      ? { tick, scores: [ranked.length > 0 ? Math.round(sizes[ranked[0].slot]) : 0], sizes }
      : { tick, scores: scores.map(Math.round) };
    this.samples = [...this.samples, sample];
  }

  private listKills(player: Player | undefined, since: number): readonly Kill[] {
    const career = player && this.careerOf(player);
    const latest = Math.max(career?.killTick ?? 0, this.notableKills.at(-1)?.tick ?? 0);
    if (latest <= since) return [];
    const isNews = (kill: Kill): boolean => kill.tick > since;
    return mergeKills(this.notableKills.filter(isNews), career?.kills.filter(isNews) ?? []);
  }

  private listSamples(player: Player | undefined, since: number): ScoreSample[] {
    const { samples } = this;
    const history: ScoreSample[] = [];
    let index = samples.length;
    while (index > 0 && samples[index - 1].tick > since) index--;
    for (; index < samples.length; index++) {
      const { tick, scores, sizes } = samples[index];
      if (!player || !sizes) history.push({ tick, scores });
      else if (index < this.careerOf(player).missedSamples) history.push({ tick, scores: [scores[0], 0] });
      else history.push({ tick, scores: [scores[0], Math.round(sizes[player.slot])] });
    }
    return history;
  }

  private listMerges({ cells }: Player): Story["merges"] {
    const { id, mergeTick } = this.state.bodies;
    return cells.map((cell: number) => ({ id: id[cell], tick: mergeTick[cell] }));
  }

  private describeDeath(player: Player): Story["death"] {
    const kill = this.careerOf(player).kills.findLast((kill: Kill) => kill.player.id === player.id);
    return kill ? { by: kill.by, life: this.toFigures(player, player.life) } : null;
  }

  private listTeammates(player: Player): Story["teammates"] {
    const { ranked, sizes } = this.board();
    const teammates: Story["teammates"][number][] = [];
    for (const other of ranked) {
      if (teammates.length === MOST_TEAMMATES || sizes[other.slot] === 0) break;
      if (other.team === player.team && other !== player) teammates.push(this.locate(other, sizes[other.slot]));
    }
    return teammates;
  }

  /** A player as one disc, at their centre of mass. */
  private locate({ id, cells }: Player, size: number): Story["teammates"][number] {
    const { bodies } = this.state;
    let [x, y] = [0, 0];
    for (const cell of cells) {
      x += (bodies.x[cell] * bodies.size[cell]) / size;
      y += (bodies.y[cell] * bodies.size[cell]) / size;
    }
    return { id, x, y, size };
  }

  private toFigures(player: Player, tally: Tally): Figures {
    const { peak, ticksAlive, foodEaten, cellsEaten, kills, deaths, bestRank } = tally;
    const { state } = this;
    const ticks = ticksAlive + (player.cells.length > 0 ? state.tick - this.careerOf(player).bornTick : 0);
    return {
      peak,
      foodEaten,
      cellsEaten,
      kills,
      deaths,
      secondsAlive: (ticks * state.settings.tickMs) / 1000,
      bestRank: bestRank < Infinity ? bestRank : this.board().ranks[player.slot],
    };
  }
}
