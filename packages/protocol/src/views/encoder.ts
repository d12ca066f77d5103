import type { Follow, Match, PlayerId, Seat, World } from "@arcade/agar-engine";
import { Lens, ticksIn } from "@arcade/agar-engine/internal";
import { BodyEncoder } from "./body-encoder.js";
import {
  DRAWN,
  FOLLOW,
  NOBODY,
  PLAYING,
  placeSteps,
  SCORES,
  SELF,
  START,
  sizeSteps,
  VIEW,
  WATCHED,
  WINDOW,
  WON,
  ZOOM,
} from "./format.js";
import { RosterEncoder } from "./roster.js";
import { TileCache } from "./tile-cache.js";
import { TileEncoder } from "./tile-encoder.js";
import { Writer } from "./writer.js";

/** What is sent beyond each side of the camera, as a share of its shorter side: a client draws between two views. */
const MARGIN = 0.1;
/** Game time between two leaderboards. Nobody reads one faster, and ranking all players costs as much as many views. */
const SCORES_SECONDS = 0.5;
/** A client may hold the names of so many players who have left, and then its picture starts afresh. */
const SPARE_NAMES = 1000;

/** What all the clients of one world share. */
class Stage {
  readonly lens: Lens;
  readonly tiles: TileCache;
  readonly scoresTicks: number;
  readonly #ranks = new Map<PlayerId, number>();
  #ranked: unknown;

  constructor(world: World) {
    this.lens = new Lens(world);
    this.tiles = new TileCache(this.lens);
    this.scoresTicks = ticksIn(SCORES_SECONDS, world.settings);
  }

  rankOf(player: PlayerId): number {
    const standings = this.lens.world.standings();
    if (standings !== this.#ranked) {
      this.#ranked = standings;
      this.#ranks.clear();
      for (const { id } of standings) this.#ranks.set(id, this.#ranks.size + 1);
    }
    return this.#ranks.get(player) ?? 0;
  }
}

const stages = new WeakMap<World, Stage>();
const out = /* @__PURE__ */ new Writer();

function stageOf(world: World): Stage {
  const stage = stages.get(world) ?? new Stage(world);
  stages.set(world, stage);
  return stage;
}

/** What one client has been told since its picture last started. */
class Picture {
  readonly stage: Stage;
  readonly roster = new RosterEncoder();
  readonly #bodies = new BodyEncoder(this.roster);
  readonly #tiles: TileEncoder;
  #started = false;
  #tick = 0;
  /** The camera, in steps. */
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #followed: PlayerId | undefined;
  #watching = true;
  #respawnTick = 0;
  #joined = 0;
  #players = 0;

  constructor(stage: Stage) {
    this.stage = stage;
    this.#tiles = new TileEncoder(stage.tiles);
  }

  write(watching: boolean): void {
    const { lens } = this.stage;
    const { world, camera, player } = lens;
    const respawnTick = player?.cells.length === 0 ? player.respawnTick : 0;
    const width = placeSteps(camera.width);
    const height = placeSteps(camera.height);
    let sections = this.#started ? 0 : START | ZOOM | FOLLOW | SCORES;
    if (width !== this.#width || height !== this.#height) sections |= ZOOM;
    if (player?.id !== this.#followed) sections |= FOLLOW | SCORES;
    if (watching !== this.#watching || respawnTick !== this.#respawnTick) sections |= FOLLOW;
    if (this.#scoresAreDue()) sections |= SCORES;
    if (this.#tiles.moveWindow(lens)) sections |= WINDOW;

    const x = placeSteps(camera.x);
    const y = placeSteps(camera.y);
    out.uint(VIEW);
    out.uint(sections);
    if (sections & START) {
      out.uint(ticksIn(world.settings.seconds, world.settings));
      out.uint(lens.pellets.tiling.side);
    }
    out.uint(world.tick - this.#tick);
    out.int(x - this.#x);
    out.int(y - this.#y);
    if (sections & ZOOM) {
      out.int(width - this.#width);
      out.int(height - this.#height);
    }
    this.#started = true;
    this.#tick = world.tick;
    this.#x = x;
    this.#y = y;
    this.#width = width;
    this.#height = height;
    if (sections & FOLLOW) this.#writeFollow(watching, respawnTick);
    if (sections & SCORES) this.#writeScores();
    if (sections & WINDOW) this.#tiles.writeWindow(out);
    this.#tiles.writeTiles(out, lens);
    this.#bodies.write(out, lens);
  }

  /** All clients' scores fall due in the same tick, so that the players are ranked once for all of them. */
  #scoresAreDue(): boolean {
    const { lens, scoresTicks } = this.stage;
    const { world, players } = lens;
    if (players.joined !== this.#joined || players.count !== this.#players) return true;
    if (world.result) return world.tick !== this.#tick;
    return Math.floor(world.tick / scoresTicks) !== Math.floor(this.#tick / scoresTicks);
  }

  #writeFollow(watching: boolean, respawnTick: number): void {
    const { player } = this.stage.lens;
    this.#followed = player?.id;
    this.#watching = watching;
    this.#respawnTick = respawnTick;
    if (!player) {
      out.uint(NOBODY);
      return;
    }
    out.uint(watching ? WATCHED : SELF);
    this.roster.write(out, player);
    out.uint(respawnTick);
  }

  #writeScores(): void {
    const { world, players, player } = this.stage.lens;
    const { result, settings } = world;
    this.#joined = players.joined;
    this.#players = players.count;
    out.uint(players.count);
    out.uint(player ? this.stage.rankOf(player.id) : 0);
    const scores = settings.freeForAll ? [] : world.scores();
    out.uint(scores.length);
    for (const score of scores) out.uint(sizeSteps(score));
    const standings = world.standings();
    const leaders = Math.min(settings.leaders, standings.length);
    out.uint(leaders);
    for (let rank = 0; rank < leaders; rank++) {
      this.roster.write(out, standings[rank]);
      out.uint(sizeSteps(standings[rank].size));
    }
    if (!result) {
      out.uint(PLAYING);
      return;
    }
    out.uint(result.winner === null ? DRAWN : WON + result.winner);
    out.uint(sizeSteps(result.score));
  }
}

/**
 * Turns a match into one client's views. Each frame holds what changed since the one before, so send every frame that
 * it returns; to skip a view, do not ask for it. It notices a new round by itself. A new connection needs a new encoder.
 */
export class ViewEncoder {
  #picture: Picture | undefined;

  /**
   * The next frame for the person in a seat, or for a watcher who follows someone. The camera is the widest that the
   * settings allow unless `aspect`, a screen's width over its height, is given.
   */
  encode(game: Match | World, viewer: Seat | Follow, aspect?: number): Uint8Array<ArrayBuffer> {
    const world = Lens.worldOf(game);
    const own = Lens.playerOf(game, viewer);
    const follow = typeof viewer === "object" && viewer !== null ? (own ?? "leader") : viewer;
    let picture = this.#picture;
    if (picture?.stage.lens.world !== world || picture.roster.size > picture.stage.lens.players.count + SPARE_NAMES) {
      picture = new Picture(stageOf(world));
      this.#picture = picture;
    }
    picture.stage.lens.look(follow, MARGIN, aspect);
    out.clear();
    picture.write(own === null);
    return out.copy();
  }
}
