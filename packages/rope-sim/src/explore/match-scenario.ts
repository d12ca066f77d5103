import { type CoachName, resolveCoach } from "../coaches/coaches.js";
import { ENTITIES, type Pair, TEAM_SIZE } from "../game/cast.js";
import { findEntity, findEntityIndex, type MatchEvent } from "../game/events.js";
import { drawStrengths } from "../game/rules.js";
import { parseSettings, type Settings } from "../game/settings.js";
import { createLives, type Regions } from "../match/entities.js";
import { BenchRegion, benchState } from "../regions/bench.js";
import { repositoryState } from "../regions/board.js";
import { PlaygroundRegion, playgroundState } from "../regions/playground.js";
import { RefereeSiteRegion, refereeSiteState } from "../regions/referee-site.js";
import { type Repository, RepositoryRegion } from "../regions/repository.js";
import type { MonitorFactory } from "../sync/monitor.js";
import { type BugName, PLANT, withSharedConditions } from "./bugs.js";
import type { Scenario, Stage } from "./explore.js";
import { Judge } from "./judge.js";
import { checkReportShape } from "./report-shape.js";

/** The seed picks two. Between them they call the same trio again, and a different one each time. */
const RIVALS: readonly CoachName[] = ["strongest", "random", "keep-winning"];

const RECORDED = Promise.resolve();

/** What a region of somebody's own is built from. */
interface RegionKit extends Stage {
  readonly report: Repository["report"];
  readonly settings: Settings;
  /** Each team's at the start. */
  readonly strengths: Pair<number[]>;
}

/** Regions that take the place of the real ones. */
export type RegionMakers = { readonly [Name in keyof Regions]?: (kit: RegionKit) => Regions[Name] };

function describe({ action, entity, snapshot }: MatchEvent): string {
  return entity === "referee" && snapshot.trial > 0
    ? `${action} (game ${snapshot.game}, trial ${snapshot.trial})`
    : action;
}

/** A whole match of the real entities and regions, with every change judged, and with a bug planted if one is named. */
export function matchScenario(bug?: BugName, makers?: RegionMakers): Scenario {
  const settings = parseSettings();
  return (stage) => {
    const { seed, note } = stage;
    const setup = { seed, settings };
    const monitor: MonitorFactory = bug
      ? (name, state) => withSharedConditions(stage.monitor(name, state))
      : stage.monitor;
    const repository = new RepositoryRegion(monitor("repository", repositoryState(setup)), setup, (event) => {
      judge.record(ENTITIES.indexOf(event.entity), event.action);
      note?.(describe(event));
    });
    const judge: Judge = new Judge(repository.board);
    const judged: Repository = {
      report: (change): Promise<void> => {
        if (makers) checkReportShape(change);
        const fault = judge.fault(change);
        if (fault !== null) {
          note?.(`tries ${change.action}`);
          throw new Error(`${findEntity(change)} called ${change.action}, but ${fault}`);
        }
        if (makers || note) return repository.report(change);
        // Our regions report under their own locks, where the repository's switches no task: only a trace needs it.
        repository.board.apply(change);
        judge.record(findEntityIndex(change), change.action);
        return RECORDED;
      },
    };
    const bench = monitor("bench", benchState(setup));
    const site = monitor("referee-site", refereeSiteState());
    let regions: Regions = {
      bench: new BenchRegion(bench, judged, settings),
      playground: new PlaygroundRegion(monitor("playground", playgroundState()), judged, settings),
      site: new RefereeSiteRegion(site, judged),
    };
    if (bug) PLANT[bug]({ regions, bench, site });
    if (makers) {
      const drawn = drawStrengths(setup);
      const strengths = [drawn.slice(0, TEAM_SIZE), drawn.slice(TEAM_SIZE)] as const;
      const kit = { ...stage, report: judged.report, settings, strengths };
      regions = {
        bench: makers.bench ? makers.bench(kit) : regions.bench,
        playground: makers.playground ? makers.playground(kit) : regions.playground,
        site: makers.site ? makers.site(kit) : regions.site,
      };
    }
    const [one, two] = [seed, Math.floor(seed / RIVALS.length)].map((n) => resolveCoach(RIVALS[n % RIVALS.length]));
    return {
      tasks: Object.fromEntries(createLives(regions, setup, [one, two])),
      check: (): void => {
        if (repository.board.referee !== "EOM") throw new Error("everyone has left, but the match was never declared");
      },
    };
  };
}
