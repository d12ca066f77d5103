import { type MessagePort, Worker } from "node:worker_threads";
import { type Coach, type CoachView, consult } from "../../coaches/coaches.js";
import { describeThrown } from "../../common/error.js";
import { randomStream } from "../../common/random.js";
import { coachName, type Team } from "../../game/cast.js";
import type { Setup } from "../../game/rules.js";
import { type FailureReport, toFailureReport } from "../common/failure.js";
import { loadModule } from "../common/strategy.js";

/** A user's coach, to be consulted in a thread of its own. */
export interface CoachJob {
  readonly kind: "coach";
  readonly url: string;
  readonly team: Team;
  readonly setup: Setup;
}

/** A pick (an empty one once the module has loaded), or why there is none. */
type Answer = number[] | FailureReport;

/**
 * Loads a user's coach in another thread, where it can compute for as long as it likes without missing a heartbeat.
 * If it fails, even between picks, `onFailure` hears of it and no pick comes.
 */
export async function coachInThread(job: CoachJob, onFailure: (failure: FailureReport) => void): Promise<Coach> {
  const worker = new Worker(process.argv[1], { workerData: job });
  const end = (why: string): void => onFailure({ code: "coach-failed", message: `coach ${job.team} failed: ${why}` });
  worker.on("error", (error) => end(describeThrown(error)));
  worker.on("exit", (code) => end(`it exited with code ${code}`));

  const nextAnswer = (): Promise<number[]> =>
    new Promise((resolve) => {
      worker.once("message", (answer: Answer) => (Array.isArray(answer) ? resolve(answer) : onFailure(answer)));
    });

  await nextAnswer();
  return (view: CoachView): Promise<number[]> => {
    worker.postMessage(view);
    return nextAnswer();
  };
}

/** The far side of `coachInThread`. */
export async function adviseFromThread({ url, team, setup }: CoachJob, entity: MessagePort): Promise<void> {
  const answer = (message: Answer): void => entity.postMessage(message);
  const fail = (error: unknown): void => answer(toFailureReport(coachName(team), error));
  const random = randomStream(setup.seed, coachName(team));
  try {
    const coach = await loadModule(new URL(url));
    entity.on("message", (view: CoachView) => {
      consult(coach, view, random).then(answer, fail);
    });
    answer([]);
  } catch (error) {
    fail(error);
  }
}
