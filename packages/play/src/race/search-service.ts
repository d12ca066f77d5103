import type { Decision, Move, Race, Solution, Track, Turn } from "@arcade/racetrack";
import type { Drivers } from "../../../../apps/cli/src/games/race/setup/drivers.js";
import { Lane, type Watch } from "./search-worker.js";
import type { RouteOptions, Setting } from "./searcher.js";

/** The build puts the threads' entry beside the bundle. */
export const WORKER_SCRIPT = new URL("planner-worker.js", import.meta.url);

/** Cells of the largest track that is solved just to warm up. A longer search compiles its own loops on the way. */
const MAX_WARM_UP_CELLS = 10_000;

/** The solver reaches its full speed on about the third search. */
const WARM_UP_RUNS = 3;

/**
 * The searches of the races on one track, kept off the thread that draws. Moves and routes have a thread each, so a
 * long hint holds up no car. Without a `script`, they run in the caller's thread.
 */
export class Planner {
  private readonly setting: Setting;
  /** Warming up gives way to the first route that is really wanted. */
  private readonly warming = new AbortController();
  private moveLane?: Lane;
  private routeLane?: Lane;
  /** How much of each car's history the thread has. Another turn in the last place means an undo or a new race. */
  private sent: { length: number; last?: Turn }[] = [];

  constructor(
    track: Track,
    private readonly drivers: Drivers,
    private readonly script?: URL,
  ) {
    this.setting = { track, goals: new Map([...drivers].flatMap(([car, { goal }]) => (goal ? [[car, goal]] : []))) };
  }

  /** Starts the threads and has the solver compiled, so that the first hint is as quick as the rest. */
  warmUp(): void {
    if (!this.script) return;
    if (this.setting.goals.size > 0) this.moveLane ??= this.newLane();
    this.routeLane ??= this.newLane();
    if (this.setting.track.cells.length > MAX_WARM_UP_CELLS) return;
    for (let run = 0; run < WARM_UP_RUNS; run++) {
      // Whatever fails here fails again, and is told, when a route is really wanted.
      this.routeLane.run({ kind: "route", options: { alone: run > 0 } }, this.warming).catch(() => {});
    }
  }

  /** The move of the current car, which the computer must be driving. */
  async decide(race: Race, watch: Watch = {}): Promise<Move | Decision> {
    const { strategy, goal } = this.drivers.get(race.current.id) ?? {};
    if (!strategy) throw new RangeError(`car ${race.current.id} is not driven by the computer`);
    watch.signal?.throwIfAborted();
    if (!goal) return strategy(race);

    const histories = race.cars.map(({ history }) => history);
    const restart = this.sent.some(({ length, last }, car) => histories[car][length - 1] !== last);
    const from = (car: number): number => (restart ? 0 : (this.sent[car]?.length ?? 0));
    const moves = histories.map((history, car) => history.slice(from(car)).map(({ move }) => move));
    this.sent = histories.map((history) => ({ length: history.length, last: history.at(-1) }));
    this.moveLane ??= this.newLane();
    const answer = await this.moveLane.run({ kind: "decide", restart, moves }, watch);
    if (answer.kind !== "decision") throw new TypeError("a move was asked for, and a route came back");
    return answer.decision;
  }

  /** What `solve` finds on this track. Routes are searched for in the order in which they are asked for. */
  async route(options: RouteOptions, watch: Watch = {}): Promise<Solution> {
    this.warming.abort();
    this.routeLane ??= this.newLane();
    const answer = await this.routeLane.run({ kind: "route", options }, watch);
    if (answer.kind !== "solution") throw new TypeError("a route was asked for, and a move came back");
    return answer.solution;
  }

  /** Ends the threads, and frees their memory. */
  close(): void {
    this.moveLane?.close();
    this.routeLane?.close();
  }

  private newLane(): Lane {
    return new Lane(this.setting, this.script);
  }
}
