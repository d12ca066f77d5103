import type {
  Camera,
  CellView,
  Followed,
  FoodView,
  Identity,
  Result,
  Settings,
  SpikeView,
  Standing,
  Story,
  View,
} from "@arcade/agar-engine";
import {
  ALL_SECTIONS,
  DRAWN,
  FOLLOW,
  NOBODY,
  PLACE_STEPS,
  PLAYING,
  SCORES,
  SELF,
  SIZE_STEPS,
  START,
  STORY,
  VIEW,
  WATCHED,
  WINDOW,
  WON,
  ZOOM,
} from "../format/format.js";
import { Reader, ViewError } from "../format/reader.js";
import { RosterDecoder } from "../format/roster.js";
import { type Body, readBodies } from "./body-decoder.js";
import { readStory } from "./story-decoder.js";
import { TileDecoder } from "./tile-decoder.js";

/** The most tiles along the board's side, and the longest list of scores or leaders. */
const MOST_TILES = 2 ** 16;
const MOST_SCORES = 2 ** 10;

type Scores = Pick<View, "players" | "scores" | "leaderboard" | "result"> & { readonly rank: number };

function readList<Item>(input: Reader, what: string, readItem: () => Item): readonly Item[] {
  // Frozen, because many views share it.
  return Object.freeze(Array.from({ length: input.upTo(MOST_SCORES, `the number of ${what}`) }, readItem));
}

function readResult(input: Reader): Result | null {
  const outcome = input.uint();
  if (outcome === PLAYING) return null;
  return { winner: outcome === DRAWN ? null : outcome - WON, score: input.uint() / SIZE_STEPS };
}

function readScores(input: Reader, roster: RosterDecoder): Scores {
  return {
    players: input.uint(),
    rank: input.uint(),
    scores: readList(input, "scores", (): number => input.uint() / SIZE_STEPS),
    leaderboard: readList(
      input,
      "leaders",
      (): Standing => ({ ...roster.read(input), size: input.uint() / SIZE_STEPS }),
    ),
    result: readResult(input),
  };
}

/** What the frames since the last start add up to. */
class Picture {
  private readonly lastTick: number;
  private readonly tiles: TileDecoder;
  private readonly roster = new RosterDecoder();
  private tick = 0;
  private camera: Camera = { x: 0, y: 0, width: 0, height: 0 };
  private followed: Identity | null = null;
  private watching = true;
  private respawnTick = 0;
  private scores: Scores = { players: 0, rank: 0, scores: [], leaderboard: [], result: null };
  private bodies: readonly Body[] = [];
  private story: Story | undefined;

  constructor(
    private readonly settings: Settings,
    input: Reader,
  ) {
    this.lastTick = input.uint();
    this.tiles = new TileDecoder(settings, input.upTo(MOST_TILES, "the number of tiles along a side"));
  }

  read(input: Reader, sections: number): View {
    this.tick += input.upTo(this.lastTick - this.tick, "the number of ticks that passed");
    this.readCamera(input, (sections & ZOOM) !== 0);
    if (sections & FOLLOW) this.readFollow(input);
    if (sections & SCORES) this.scores = readScores(input, this.roster);
    if (sections & WINDOW) this.tiles.readWindow(input);
    const pellets = this.tiles.readTiles(input);
    this.bodies = readBodies(input, this.bodies, this.camera, this.roster);
    if (sections & STORY) this.story = readStory(input, this.story, this.roster);
    if (input.left > 0) throw new ViewError("it goes on after its end");
    return this.view(pellets);
  }

  private readCamera(input: Reader, zoomed: boolean): void {
    const x = this.camera.x + input.int() / PLACE_STEPS;
    const y = this.camera.y + input.int() / PLACE_STEPS;
    const width = this.camera.width + (zoomed ? input.int() / PLACE_STEPS : 0);
    const height = this.camera.height + (zoomed ? input.int() / PLACE_STEPS : 0);
    if (width <= 0 || height <= 0) throw new ViewError("its camera has no area");
    this.camera = { x, y, width, height };
  }

  private readFollow(input: Reader): void {
    const whom = input.upTo(WATCHED, "the kind of viewer");
    this.watching = whom !== SELF;
    this.followed = whom === NOBODY ? null : this.roster.read(input);
    this.respawnTick = whom === NOBODY ? 0 : input.uint();
  }

  private view(food: FoodView[]): View {
    const cells: CellView[] = [];
    const spikes: SpikeView[] = [];
    for (const body of this.bodies) {
      if ("owner" in body) cells.push(body);
      else if ("team" in body) food.push(body);
      else spikes.push(body);
    }
    const { scores, leaderboard, players, result } = this.scores;
    return {
      tick: this.tick,
      secondsLeft: this.secondsUntil(this.lastTick),
      boardSize: this.settings.boardSize,
      settings: this.settings,
      camera: this.camera,
      player: this.player(cells),
      watching: this.watching,
      cells,
      spikes,
      food,
      scores,
      leaderboard,
      players,
      result,
      ...(this.story && { story: this.story }),
    };
  }

  private player(cells: readonly CellView[]): Followed | null {
    if (!this.followed) return null;
    let size = 0;
    for (const cell of cells) if (cell.owner === this.followed.id) size += cell.size;
    const respawnSeconds = size > 0 ? null : this.secondsUntil(this.respawnTick);
    return { ...this.followed, size, rank: this.scores.rank, respawnSeconds };
  }

  private secondsUntil(tick: number): number {
    return (Math.max(0, tick - this.tick) * this.settings.tickMs) / 1000;
  }
}

/** Turns a connection's binary frames into views. Give it every frame, in order. */
export class ViewDecoder {
  private picture: Picture | undefined;

  /** `settings` are those of the `round` message. */
  constructor(private readonly settings: Settings) {}

  /**
   * The view after this frame. It shows a little more than its camera does, and later frames do not change it.
   * A broken frame throws a `ViewError`, as does every frame after it until one starts the picture afresh.
   */
  decode(frame: Uint8Array | ArrayBuffer): View {
    let picture = this.picture;
    this.picture = undefined;
    const input = new Reader(ArrayBuffer.isView(frame) ? frame : new Uint8Array(frame));
    if (input.uint() !== VIEW) throw new ViewError("it is another kind of message");
    const sections = input.upTo(ALL_SECTIONS, "the set of sections");
    if (sections & START) picture = new Picture(this.settings, input);
    if (!picture) throw new ViewError("it changes a picture that has not started");
    const view = picture.read(input, sections);
    this.picture = picture;
    return view;
  }
}
