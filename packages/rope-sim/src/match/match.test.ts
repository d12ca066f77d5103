import { describe, expect, test } from "vitest";
import { COACHES } from "../coaches/coaches.js";
import { randomStream } from "../common/random.js";
import { computeShift, drawStrengths, gameResult, isGameOver, parseSetup, total } from "../game/rules.js";
import { parseSettings } from "../game/settings.js";
import { formatLog } from "../log/log.js";
import { randomChooser, Scheduler } from "../sync/scheduler.js";
import { createLives } from "./entities.js";
import { createRegions, playMatch } from "./match.js";

const defaults = parseSettings();
const matches = await Promise.all(
  Array.from({ length: 30 }, (_, seed) => playMatch({ seed, coaches: ["random", "keep-winning"] })),
);
const at = (events, wanted) => events.filter(({ action }) => action === wanted).map(({ snapshot }) => snapshot);
const strengthsIn = ({ teams }) => teams.flatMap(({ contestants }) => contestants.map(({ strength }) => strength));

describe("the rules", () => {
  test("a referee, two coaches and ten contestants take part", () => {
    const entities = new Set(matches[0].events.map(({ entity }) => entity));
    expect(entities.size).toBe(13);
    expect([...entities].filter((name) => name.startsWith("contestant-2"))).toHaveLength(5);
  });

  test("all three games are played, more wins take the match, and equal wins draw it", () => {
    for (const { games, score, winner } of matches) {
      expect(games).toHaveLength(3);
      expect(score).toEqual([1, 2].map((team) => games.filter((game) => game.winner === team).length));
      expect(winner).toBe(score[0] === score[1] ? null : score[0] > score[1] ? 1 : 2);
    }
    expect(new Set(matches.map(({ winner }) => winner))).toEqual(new Set([1, 2, null]));
  });

  test("a match that stops when decided ends at 2-0, and only then", async () => {
    for (const { seed, games } of matches) {
      const short = await playMatch({ seed, coaches: ["random", "keep-winning"], settings: { stopWhenDecided: true } });
      const decided = games[0].winner !== null && games[0].winner === games[1].winner;
      expect(short.games).toEqual(games.slice(0, decided ? 2 : 3));
    }
  });

  test("a game starts with the mark at 0, and has six trials at most", () => {
    const trials = matches.flatMap(({ events }) => at(events, "startTrial"));
    expect(new Set(trials.filter(({ trial }) => trial === 1).map(({ position }) => position))).toEqual(new Set([0]));
    expect(Math.max(...trials.map(({ trial }) => trial))).toBe(6);
  });

  test("each coach sees both teams' strengths, and nobody stands until both have picked", async () => {
    let newest = null;
    const spy = async (view) => {
      await new Promise((resolve) => setImmediate(resolve));
      const sides = view.side === 1 ? [view.team, view.opponents] : [view.opponents, view.team];
      expect(sides.flat().map(({ strength }) => strength)).toEqual(strengthsIn(newest));
      expect(newest.teams.flatMap(({ rope }) => rope)).toEqual(Array(6).fill(null));
      return view.team.slice(0, 3);
    };
    const { events } = await playMatch({ seed: 3, coaches: [spy, spy], onEvent: (event) => (newest = event.snapshot) });
    for (const { teams } of at(events, "startTrial")) expect(teams[1].rope.toSorted()).toEqual([1, 2, 3]);
  });

  test("the stronger trio moves the mark a unit for every five of its lead, rounded up", () => {
    expect([40, 41, 45, 46, 29].map((pull) => computeShift([40, pull], defaults))).toEqual([0, 1, 1, 2, -3]);
    expect([40, 59, 29].map((pull) => computeShift([40, pull], parseSettings({ shift: "unit" })))).toEqual([0, 1, -1]);
    for (const { events } of matches) {
      const expected = at(events, "startTrial").map(
        ({ position, teams }) => position + computeShift([teams[0].pull, teams[1].pull], defaults),
      );
      expect(at(events, "assertTrialDecision").map(({ position }) => position)).toEqual(expected);
    }
  });

  test("a mark four from the middle is a knock out, in the sixth trial too; else its side decides after six", () => {
    expect([isGameOver(-4, 1, defaults), isGameOver(3, 5, defaults), isGameOver(0, 6, defaults)]).toEqual([
      true,
      false,
      true,
    ]);
    expect(gameResult(4, 6, defaults)).toMatchObject({ winner: 2, by: "knock-out" });
    expect(gameResult(-3, 6, defaults)).toMatchObject({ winner: 1, by: "points" });
    expect(gameResult(0, 6, defaults)).toMatchObject({ winner: null, by: "draw" });
    const trials = matches.flatMap(({ events }) => at(events, "startTrial"));
    expect(Math.max(...trials.map(({ position }) => Math.abs(position)))).toBe(3);
  });

  test("strengths start at 10 to 19, with the teams' totals at most 2 apart", () => {
    const draws = Array.from({ length: 100 }, (_, seed) => drawStrengths(parseSetup(seed)));
    expect([Math.min(...draws.flat()), Math.max(...draws.flat())]).toEqual([10, 19]);
    expect(Math.max(...draws.map((all) => Math.abs(total(all.slice(0, 5)) - total(all.slice(5)))))).toBe(2);
  });

  test("pullers lose 1 but never go below 0, the bench gains 1, and strengths carry over between games", async () => {
    const sameThree = () => [1, 2, 3];
    const settings = { minStrength: 2, maxStrength: 2, trials: 2 };
    const { events } = await playMatch({ seed: 1, coaches: [sameThree, sameThree], settings });
    const seen = at(events, "startTrial").map((snapshot) => strengthsIn(snapshot).slice(0, 5).join(""));
    expect(seen).toEqual(["22222", "11133", "00044", "00055", "00066", "00077"]);
  });

  test("only the referee starts games and trials, moves the mark and names winners", () => {
    const official = ({ snapshot: { teams, ...rest } }) => JSON.stringify(rest);
    for (const { events } of matches) {
      const changers = events.filter((event, index) => index > 0 && official(event) !== official(events[index - 1]));
      expect(new Set(changers.map(({ entity }) => entity))).toEqual(new Set(["referee"]));
    }
  });

  test("the schedule changes the order of events, never the picks or the result", async () => {
    const setup = parseSetup(5);
    const choosers = [() => 0, (runnable) => runnable.length - 1];
    for (let seed = 0; seed < 60; seed++) choosers.push(randomChooser(randomStream(seed, "schedule")));
    const [logs, stories] = [new Set(), new Set()];
    for (const chooser of choosers) {
      const [scheduler, events] = [new Scheduler(chooser), []];
      const regions = createRegions(scheduler.monitor.bind(scheduler), setup, (event) => events.push(event));
      await scheduler.run(createLives(regions, setup, [COACHES.random.pick, COACHES.thrifty.pick]));
      logs.add(events.map(({ entity }) => entity).join());
      const trials = at(events, "startTrial").map(({ teams }) => teams.map(({ contestants }) => contestants));
      stories.add(JSON.stringify([trials, events.at(-1).snapshot]));
    }
    expect([logs.size, stories.size]).toEqual([choosers.length, 1]);
  });
});

test("a coach who thinks for long leaves the same log as a quick one", async () => {
  const slow = (view, random) =>
    new Promise((resolve) => setImmediate(() => resolve(COACHES.random.pick(view, random))));
  const { events } = await playMatch({ seed: 4, coaches: [slow, "keep-winning"] });
  expect(formatLog(events)).toBe(formatLog(matches[4].events));
});

test("events are plain data, numbered without gaps", () => {
  const { events } = matches[0];
  expect(JSON.parse(JSON.stringify(events))).toStrictEqual(events);
  expect(events.map(({ number }) => number)).toEqual([...events.keys()]);
});

test("a signal ends a match while a coach thinks", async () => {
  const leaving = new AbortController();
  const stuck = () => new Promise(() => leaving.abort(new Error("gone home")));
  await expect(playMatch({ seed: 1, coaches: [stuck, "random"], signal: leaving.signal })).rejects.toThrow("gone home");
});

test.each([
  [{ coaches: ["random", () => [1, 2, 2]] }, "bad-pick", "coach 2 picked [1, 2, 2]"],
  [{ coaches: [() => [1, 2, 3, 3], "random"] }, "bad-pick", "coach 1 picked [1, 2, 3, 3]"],
  [{ coaches: [() => undefined, "random"] }, "bad-pick", "coach 1 picked undefined"],
  [{ coaches: [() => Promise.reject(new Error("no idea")), "random"] }, "coach-failed", "coach 1 failed: no idea"],
  [{ coaches: ["toString", "random"] }, "unknown-coach", '"toString"'],
  [{ seed: 1.5 }, "bad-seed", "1.5"],
  [{ settings: { trials: 0 } }, "bad-setting", "trials must be a whole number from 1 to 99"],
  [{ settings: { trails: 3 } }, "bad-setting", 'no setting "trails"'],
  [{ settings: { minStrength: 20 } }, "bad-setting", "maxStrength (19)"],
])("bad input is refused with its cause (%#)", async (options, code, cause) => {
  await expect(playMatch({ seed: 1, ...options })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});

test("a setting outside `settings` is refused, not ignored", async () => {
  await expect(playMatch({ seed: 1, games: 1 })).rejects.toThrow('there is no option "games"');
});
