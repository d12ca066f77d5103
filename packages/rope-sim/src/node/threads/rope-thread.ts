// One entity of the `monitors` mode. Thirteen of these start for each match, so it imports as little as it can.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Coach, CoachView, Trio } from "../../coaches/coaches.js";
import { coachName, type Team } from "../../game/cast.js";
import { createLives } from "../../match/entities.js";
import { createRegions } from "../../match/match.js";
import { toFailureReport } from "../common/failure.js";
import { loadStrategy } from "../common/strategy.js";
import { sharedMonitors } from "./shared-monitor.js";
import type { ThreadOrder, ThreadReport } from "./threads.js";

async function live(port: MessagePort, { name, setup, strategies, memory }: ThreadOrder): Promise<void> {
  const tell = (report: ThreadReport): void => port.postMessage(report);
  const askLauncher = async (view: CoachView): Promise<Trio> => {
    tell({ kind: "pick", view });
    const [pick] = await once(port, "message");
    return pick;
  };
  // Only a coach's own thread loads its module.
  const loadCoach = async (team: Team): Promise<Coach> =>
    name === coachName(team) ? loadStrategy(strategies[team - 1], askLauncher) : askLauncher;
  try {
    const regions = createRegions(sharedMonitors(memory, "attach"), setup, (event) => tell({ kind: "event", event }));
    await createLives(regions, setup, [await loadCoach(1), await loadCoach(2)]).get(name)?.();
    tell({ kind: "done" });
  } catch (error) {
    tell({ kind: "failed", failure: toFailureReport(name, error) });
  }
  // Ends this thread alone, even if a coach's module has left a timer running.
  process.exit();
}

if (parentPort) void live(parentPort, workerData);
else throw new Error("rope-thread runs only as a worker thread of the monitors mode");
