import type { Decision, Finding, Move, Race, Solution, SolveOptions, Track, Turn } from "@arcade/racetrack";
import { type Review, type ReviewerOptions, type ReviewOptions, recordRace } from "@arcade/racetrack";
import { type LevelMoves, recordTurn } from "@arcade/racetrack/internal";
import { createStrategy, DRIVER_KINDS, type Driver } from "./drivers.js";
import { SearchWorker, type StartThread, type Watch } from "./search-worker.js";

/** Cells of the largest track that is solved just to warm up. A longer search compiles its own loops on the way. */
const MAX_WARM_UP_CELLS = 10_000;

/** The solver reaches its full speed on about the third search. */
const WARM_UP_RUNS = 3;

/** Keeps searches off the thread that draws. Moves and routes have a thread each, so a long hint holds up no car. */
export class SearchService {
  private readonly moves: SearchWorker;
  private readonly routes: SearchWorker;
  private warmUpsLeft: number;
  /** The copy of the race that a searcher has. Another turn in its last place means an undo. */
  private sent?: { searcher: object; race: Race; length: number; last?: Turn };

  /** Without `startThread`, searches run in the caller's thread. */
  constructor(startThread?: StartThread) {
    this.moves = new SearchWorker(startThread);
    this.routes = new SearchWorker(startThread);
    this.warmUpsLeft = startThread ? WARM_UP_RUNS : 0;
  }

  /** Has the solver compiled, so that the first hint is as quick as the rest. A route that is wanted ends this. */
  async warmUp(track: Track): Promise<void> {
    while (track.cells.length <= MAX_WARM_UP_CELLS && this.warmUpsLeft > 0) {
      const alone = this.warmUpsLeft-- < WARM_UP_RUNS;
      // Whatever fails here fails again, and is told, when a route is really wanted.
      await this.routes.run((searcher) => searcher.solve(track, { alone })).catch(() => {});
    }
  }

  /** The move that `driver` makes with the current car. */
  async decide(race: Race, driver: Driver, watch?: Watch): Promise<Move | Decision> {
    if (!DRIVER_KINDS.some(({ name, searches }) => searches && name === driver.name))
      return createStrategy(driver)(race);
    return this.moves.run((searcher) => {
      const { turns } = race;
      const sent = this.sent;
      const goesOn = sent?.searcher === searcher && sent.race === race && turns[sent.length - 1] === sent.last;
      this.sent = { searcher, race, length: turns.length, last: turns.at(-1) };
      return searcher.decide(goesOn ? turns.slice(sent.length).map(recordTurn) : recordRace(race), driver);
    }, watch);
  }

  solve(track: Track, options: Omit<SolveOptions, "onProgress">, watch?: Watch): Promise<Solution> {
    this.warmUpsLeft = 0;
    return this.routes.run((searcher) => searcher.solve(track, options), watch);
  }

  /** Reviews of one car on one track share their work. They use the thread for moves, which is idle when they are due. */
  review(
    track: Track,
    options: ReviewerOptions,
    moves: readonly Move[],
    traffic?: ReviewOptions["traffic"],
    watch?: Watch,
  ): Promise<Review> {
    return this.moves.run((searcher) => searcher.review(track, options, moves, traffic), watch);
  }

  /** What `race check` would say of the track's file. */
  check(track: Track, watch?: Watch): Promise<readonly Finding[]> {
    return this.routes.run((searcher) => searcher.check(track), watch);
  }

  /** The moves that each level takes with one car (default: the first), alone on the track. */
  measureLevels(track: Track, car?: string, watch?: Watch): Promise<LevelMoves> {
    return this.routes.run((searcher) => searcher.measureLevels(track, car), watch);
  }

  close(): void {
    this.warmUpsLeft = 0;
    this.moves.close();
    this.routes.close();
  }
}
