import { ticksIn } from "../settings/settings.js";
import type { Player } from "../state/players.js";
import type { State } from "../state/state.js";
import { Tally } from "../state/tally.js";
import { type Figures, type Identity, KEPT_KILLS, type Kill, type ScoreSample, type Story } from "../view/story.js";
import type { PlayerId } from "../view/view.js";
import { LeadWatch } from "./lead.js";
import { measureStanding, type Scoreboard } from "./scoreboard.js";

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
  /** Their size at each sample since they joined, in free-for-all. */
  readonly sizes: number[] = [];

  constructor(
    public bornTick: number,
    public rank: number,
  ) {}

  clone(): Career {
    const own = { earlierLives: this.earlierLives.clone(), sizes: this.sizes.slice() };
    return Object.assign(new Career(this.bornTick, this.rank), this, own);
  }
}

function identify({ id, name, team }: Player): Identity {
  return { id, name, team };
}

function keepLatest(kills: readonly Kill[], kill: Kill): readonly Kill[] {
  return [...kills, kill].slice(-KEPT_KILLS);
}

function mergeKills(some: readonly Kill[], others: readonly Kill[]): readonly Kill[] {
  if (others.length === 0) return some;
  const all = some.concat(others.filter((kill: Kill) => !some.includes(kill)));
  return all.sort((a, b) => a.tick - b.tick).slice(-KEPT_KILLS);
}

/** Follows a world's events and scores, to tell its story. It changes nothing that a rule reads. */
export class Chronicle {
  private readonly careers = new Map<PlayerId, Career>();
  private readonly leadWatch = new LeadWatch();
  private readonly secondTicks: number;
  private readonly sampleTicks: number;
  private readonly openingTicks: number;
  private notableKills: readonly Kill[] = [];
  /** In free-for-all they hold only the leader's size. */
  private samples: readonly ScoreSample[] = [];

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
    for (const [id, career] of original.careers) this.careers.set(id, career.clone());
    Object.assign(this.leadWatch, original.leadWatch);
    this.notableKills = original.notableKills;
    this.samples = original.samples;
  }

  noteJoin(player: Player): void {
    this.careers.set(player.id, new Career(this.state.tick, this.state.players.count));
    player.life.peak = this.state.settings.startSize;
  }

  noteLeave(player: Player): void {
    this.careers.delete(player.id);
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

  /** The history leaves out the first `known` samples. */
  tell(player: Player | undefined, known = 0): Story {
    const career = player && this.careerOf(player);
    const kills = mergeKills(this.notableKills, career?.kills ?? []);
    const killer = player?.cells.length === 0 && career?.kills.findLast((kill) => kill.player.id === player.id)?.by;
    const { id, mergeTick } = this.state.bodies;
    const cells = player && player.cells.length > 1 ? player.cells : [];
    return {
      kills,
      lead: this.leadWatch.lead,
      history:
        career && this.state.settings.freeForAll ? this.listOwnSamples(career, known) : this.samples.slice(known),
      teammates: player && !this.state.settings.freeForAll ? this.listTeammates(player) : [],
      merges: cells.map((cell: number) => ({ id: id[cell], tick: mergeTick[cell] })),
      death: player && killer ? { by: killer, life: this.toFigures(player, player.life) } : null,
      figures: player && this.state.tick === this.lastTick ? this.sumUp(player) : null,
    };
  }

  private careerOf(player: Player): Career {
    const career = this.careers.get(player.id);
    if (!career) throw new Error(`player ${player.id} never joined`);
    return career;
  }

  private noteDeath(prey: Player, hunter: Player): void {
    const kill = { tick: this.state.tick, player: identify(prey), by: identify(hunter) };
    const [lost, won] = [this.careerOf(prey), this.careerOf(hunter)];
    prey.life.deaths++;
    prey.life.ticksAlive = kill.tick - lost.bornTick;
    hunter.life.kills++;
    lost.kills = keepLatest(lost.kills, kill);
    won.kills = keepLatest(won.kills, kill);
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
    for (const [index, { id, size }] of board.standings.entries()) {
      const player = this.state.players.get(id);
      this.careerOf(player).rank = index + 1;
      if (size > 0) player.life.bestRank = Math.min(player.life.bestRank, index + 1);
    }
    this.leadWatch.look(this.state.tick, board);
  }

  private noteScores(): void {
    const { tick, players, settings } = this.state;
    const { scores, standings } = this.board();
    const sampled = settings.freeForAll ? [standings.at(0)?.size ?? 0] : scores;
    this.samples = [...this.samples, { tick, scores: sampled.map(Math.round) }];
    if (!settings.freeForAll) return;
    for (const { id, size } of standings) this.careerOf(players.get(id)).sizes.push(Math.round(size));
  }

  private listOwnSamples({ sizes }: Career, known: number): ScoreSample[] {
    const missed = this.samples.length - sizes.length - known;
    return this.samples.slice(known).map(({ tick, scores }, index) => ({
      tick,
      scores: [scores[0], index < missed ? 0 : sizes[index - missed]],
    }));
  }

  private listTeammates({ id, team }: Player): Story["teammates"] {
    const { standings } = this.board();
    const living = standings.filter((other) => other.team === team && other.id !== id && other.size > 0);
    return living.slice(0, MOST_TEAMMATES).map((mate) => this.locate(mate.id, mate.size));
  }

  /** A player as one disc, at their centre of mass. */
  private locate(id: PlayerId, size: number): Story["teammates"][number] {
    const { bodies, players } = this.state;
    let [x, y] = [0, 0];
    for (const cell of players.get(id).cells) {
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
      bestRank: bestRank < Infinity ? bestRank : this.board().findRank(measureStanding(state, player)),
    };
  }
}
