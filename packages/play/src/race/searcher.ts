import {
  type Decision,
  follower,
  type Move,
  type Point,
  pathFinder,
  Race,
  SearchError,
  type SearchProgress,
  type Solution,
  type SolveOptions,
  type Strategy,
  solve,
  type Track,
} from "@arcade/racetrack";
import { messageOf } from "../../../../apps/cli/src/command/errors.js";

/** A strategy that searches, as data that can be sent to a thread. */
export type Goal = { kind: "finder" } | { kind: "follow"; points: readonly Point[] };

/** What holds for all of a searcher's jobs. */
export interface Setting {
  track: Track;
  goals: ReadonlyMap<string, Goal>;
}

export type RouteOptions = Omit<SolveOptions, "onProgress">;

/** `moves` are each car's since the last decision that was asked for, or since the start if `restart` is set. */
export type Task = { kind: "decide"; restart: boolean; moves: Move[][] } | { kind: "route"; options: RouteOptions };

/** `cancelled` holds one number in shared memory, since a thread that is searching reads no messages. */
export interface Job {
  id: number;
  task: Task;
  cancelled: Int32Array;
}

/** How a job ended well. */
export type Answer = { kind: "decision"; decision: Move | Decision } | { kind: "solution"; solution: Solution };

export type Report = { id: number } & (
  | Answer
  | { kind: "progress"; progress: SearchProgress }
  | { kind: "failure"; message: string; overBudget: boolean }
);

/** Does a planner's jobs one by one, on a copy of its race. */
export function searcher({ track, goals }: Setting, report: (report: Report) => void): (job: Job) => void {
  let race = copyOfRace(track);
  let job: Job;
  const checkCancelled = (): void => {
    if (Atomics.load(job.cancelled, 0)) throw new Error("the search was cancelled");
  };
  const onProgress = (progress: SearchProgress): void => {
    checkCancelled();
    report({ id: job.id, kind: "progress", progress });
  };
  const strategyFor = (goal: Goal): Strategy =>
    goal.kind === "follow" ? follower(goal.points, { onProgress }) : (copy) => pathFinder(copy, { onProgress });
  const strategies = new Map([...goals].map(([car, goal]) => [car, strategyFor(goal)]));

  const answer = (task: Task): Answer => {
    // The copy catches up even for a cancelled job, because the next one's moves go on from these.
    if (task.kind === "decide") race = caughtUp(task.restart ? copyOfRace(track) : race, task.moves);
    checkCancelled();
    if (task.kind === "route") return { kind: "solution", solution: solve(track, { ...task.options, onProgress }) };
    const strategy = strategies.get(race.current.id);
    if (!strategy) throw new RangeError(`car ${race.current.id} has no goal to search for`);
    return { kind: "decision", decision: strategy(race) };
  };

  return (next: Job): void => {
    job = next;
    try {
      report({ id: job.id, ...answer(job.task) });
    } catch (error) {
      report({ id: job.id, kind: "failure", message: messageOf(error), overBudget: error instanceof SearchError });
    }
  };
}

/** Bare moves and no round limit: only the real race is ever ended for going nowhere. */
function copyOfRace(track: Track): Race {
  return new Race(track, { maxRounds: Infinity });
}

function caughtUp(race: Race, moves: readonly Move[][]): Race {
  const queues = moves.map((list) => list.values());
  for (;;) {
    const move = queues[race.cars.indexOf(race.current)].next().value;
    if (!move) return race;
    race.play(move);
  }
}
