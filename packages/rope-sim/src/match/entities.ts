import { type Coach, type CoachView, consult, type Member } from "../coaches/coaches.js";
import { randomStream } from "../common/random.js";
import { coachName, contestantName, type EntityName, NUMBERS, type Pair, TEAMS, type Team } from "../game/cast.js";
import { isGameOver, isMatchOver, type Setup } from "../game/rules.js";
import type { Bench } from "../regions/bench.js";
import type { Playground, Progress } from "../regions/playground.js";
import type { RefereeSite } from "../regions/referee-site.js";

/** All that an entity can reach. Each may be the region itself, or a proxy for one that lives elsewhere. */
export interface Regions {
  readonly bench: Bench;
  readonly playground: Playground;
  readonly site: RefereeSite;
}

/** The referee's life. */
async function referee({ bench, playground, site }: Regions, { settings }: Setup): Promise<void> {
  await site.openMatch();
  let progress: Progress;
  do {
    await playground.announceNewGame();
    let trial = 0;
    do {
      await bench.callTrial(++trial);
      await site.awaitTeams();
      await playground.startTrial();
      progress = await playground.assertTrialDecision();
      await bench.awaitNotes();
    } while (!isGameOver(progress.position, trial, settings));
    await site.declareGameWinner();
  } while (!isMatchOver(progress.score, progress.game, settings));
  await site.declareMatchWinner();
  await bench.dismissTeams();
}

/** A coach's life. The strategy thinks outside every lock. */
async function coach(regions: Regions, { seed, settings }: Setup, side: Team, strategy: Coach): Promise<void> {
  const { bench, playground, site } = regions;
  const random = randomStream(seed, coachName(side));
  let previous: CoachView["previous"] = null;
  for (;;) {
    const strengths = await bench.awaitTrialCall(side);
    if (strengths === null) return;
    const { game, trials, position, score } = await playground.readProgress();
    if (trials === 0) previous = null;
    const [team, opponents] = [toMembers(strengths[side - 1]), toMembers(strengths[2 - side])];
    const view: CoachView = { side, team, opponents, game, trial: trials + 1, position, score, previous, settings };
    const pick = await consult(strategy, view, random);
    await bench.callContestants(side, pick);
    await site.informReferee(side);
    previous = { pick, won: (await playground.watchTrial(side)) === side };
    await bench.reviewNotes(side);
  }
}

/** A contestant's life. */
async function contestant({ bench, playground }: Regions, team: Team, number: number): Promise<void> {
  for (;;) {
    const strength = await bench.followCoachAdvice(team, number);
    if (strength === null) return;
    await playground.getReady(team, number);
    await playground.pullTheRope(team, strength);
    await playground.amDone();
    await bench.seatDown(team, number);
  }
}

/** All 13 lives by name, not yet begun: the referee, then each coach followed by that team. */
export function createLives(
  regions: Regions,
  setup: Setup,
  coaches: Pair<Coach>,
): Map<EntityName, () => Promise<void>> {
  const lives = new Map<EntityName, () => Promise<void>>([["referee", () => referee(regions, setup)]]);
  for (const team of TEAMS) {
    lives.set(coachName(team), () => coach(regions, setup, team, coaches[team - 1]));
    for (const number of NUMBERS) lives.set(contestantName(team, number), () => contestant(regions, team, number));
  }
  return lives;
}

function toMembers(strengths: readonly number[]): Member[] {
  return strengths.map((strength, index) => ({ number: index + 1, strength }));
}
