import type { Follow, Match, PlayerId, Seat, World } from "@arcade/agar-engine";
import { followedIn, Lens } from "@arcade/agar-engine/columns";
import { ticksIn } from "@arcade/agar-engine/internal";
import {
  FOLLOW,
  NOBODY,
  placeSteps,
  SCORES,
  SELF,
  START,
  STORY,
  TileWindow,
  VIEW,
  WATCHED,
  WINDOW,
  ZOOM,
} from "../format/format.js";
import { RosterEncoder } from "../format/roster.js";
import { Writer } from "../format/writer.js";
import type { Holding } from "./body-encoder.js";
import { SharedScene } from "./shared-scene.js";
import type { Snapshot } from "./snapshot.js";
import { StoryEncoder } from "./story-encoder.js";

/** A client may hold the names of so many players who have left, and then its picture starts afresh. */
const SPARE_NAMES = 1000;

const out = /* @__PURE__ */ new Writer();

/**
 * What one client has been told since its picture last started. It is kept in as few objects as can be: with thousands
 * of clients, each is a wait for memory.
 */
class Picture extends TileWindow implements Holding {
  readonly roster = new RosterEncoder();
  seen: Snapshot | undefined;
  readonly held: number[] = [];
  heldCount = 0;
  private story = new StoryEncoder(this.roster);
  /** How many cells the followed player had at the last story, or -1 before the first. */
  private toldCells = -1;
  /** The scene's moment at the last frame, and at the last with scores; 0 before the first. */
  private seenAt = 0;
  private scoresSeenAt = 0;
  private tick = 0;
  /** The camera, in steps. */
  private x = 0;
  private y = 0;
  private width = 0;
  private height = 0;
  private followed: PlayerId | null = null;
  private slot: number | undefined;
  private watching = true;
  private respawnTick = 0;

  constructor(readonly scene: SharedScene) {
    super();
  }

  write(follow: Follow, watching: boolean, aspect: number | undefined, withStory: boolean): void {
    const { scene } = this;
    const { lens, tileEncoder, bodyEncoder } = scene;
    scene.refresh();
    let sections = this.seenAt === 0 ? START | ZOOM | FOLLOW | SCORES : 0;
    const mayDiffer = follow !== this.followed || scene.playersChangedAt > this.seenAt;
    if (mayDiffer && this.turnTo(follow)) sections |= FOLLOW | SCORES;
    lens.look(this.slot, aspect);
    if (watching !== this.watching || lens.respawnTick !== this.respawnTick) sections |= FOLLOW;
    if (scene.scoresDueAt > this.seenAt) sections |= SCORES;
    if (tileEncoder.aim(this)) sections |= WINDOW;
    if (withStory && (sections & (SCORES | FOLLOW) || lens.cells !== this.toldCells)) sections |= STORY;

    this.writeHead(sections);
    if (sections & FOLLOW) this.writeFollow(watching);
    if (sections & SCORES) this.writeScores();
    if (sections & WINDOW) tileEncoder.writeWindow(out);
    tileEncoder.writeTiles(out, this, this.seenAt);
    bodyEncoder.write(out, this, this.slot);
    if (sections & STORY) {
      const player = this.slot === undefined ? undefined : lens.players.inSlot(this.slot);
      this.story.write(out, lens.world.chronicle.tell(player, this.story.toldTick), lens.world.tick);
      this.toldCells = lens.cells;
    }
    this.seenAt = scene.moment;
  }

  /** Finds whom the camera follows now, and says whether that is someone else. */
  private turnTo(follow: Follow): boolean {
    const { world, players } = this.scene.lens;
    const id = followedIn(world, follow);
    if (id === this.followed) return false;
    this.followed = id;
    this.story = new StoryEncoder(this.roster);
    this.slot = id === null ? undefined : players.get(id).slot;
    return true;
  }

  /** Writes the frame up to the end of its zoom section. */
  private writeHead(sections: number): void {
    const { world, camera, pellets } = this.scene.lens;
    const x = placeSteps(camera.x);
    const y = placeSteps(camera.y);
    const width = placeSteps(camera.width);
    const height = placeSteps(camera.height);
    const zooms = sections & ZOOM || width !== this.width || height !== this.height;
    out.uint(VIEW);
    out.uint(zooms ? sections | ZOOM : sections);
    if (sections & START) {
      out.uint(ticksIn(world.settings.seconds, world.settings));
      out.uint(pellets.tiling.side);
    }
    out.uint(world.tick - this.tick);
    out.offset(x - this.x, y - this.y);
    if (zooms) {
      out.int(width - this.width);
      out.int(height - this.height);
    }
    this.tick = world.tick;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  private writeFollow(watching: boolean): void {
    const { players, respawnTick } = this.scene.lens;
    this.watching = watching;
    this.respawnTick = respawnTick;
    if (this.slot === undefined) {
      out.uint(NOBODY);
      return;
    }
    out.uint(watching ? WATCHED : SELF);
    this.roster.write(out, players.inSlot(this.slot));
    out.uint(respawnTick);
  }

  private writeScores(): void {
    const { scores, moment } = this.scene;
    scores.refresh(moment);
    scores.write(out, this.roster, this.slot, this.scoresSeenAt);
    this.scoresSeenAt = moment;
  }

  /** Whether the client holds too many names. Only a leave can make it so. */
  get isCluttered(): boolean {
    const { lens } = this.scene;
    const { joined, count } = lens.players;
    return joined - count > SPARE_NAMES && this.roster.size > count + SPARE_NAMES;
  }
}

/**
 * Turns a match into one client's views. Each frame holds what changed since the one before, so send every frame that
 * it returns; to skip a view, do not ask for it. It notices a new round by itself. A new connection needs a `restart`.
 */
export class ViewEncoder {
  /** Whether frames hold the story. A client that has not asked for it may be unable to read them. */
  withStory = false;
  private picture: Picture | undefined;

  /** Makes the next frame start from an empty picture. */
  restart(): void {
    this.picture = undefined;
  }

  /**
   * The next frame for the person in a seat, or for a watcher who follows someone. The camera is the widest that the
   * settings allow unless `aspect`, a screen's width over its height, is given. The frame's bytes never change, but its
   * `buffer` holds other frames too: send the array itself.
   */
  encode(game: Match | World, viewer: Seat | Follow, aspect?: number): Uint8Array<ArrayBuffer> {
    const world = Lens.worldOf(game);
    const seated = typeof viewer === "object" && viewer !== null;
    const own = seated ? Lens.playerOf(game, viewer) : null;
    let picture = this.picture;
    if (picture?.scene.lens.world !== world || picture.isCluttered) {
      picture = new Picture(SharedScene.share(world));
      this.picture = picture;
    }
    out.clear();
    picture.write(seated ? (own ?? "leader") : viewer, own === null, aspect, this.withStory);
    return out.take();
  }
}
