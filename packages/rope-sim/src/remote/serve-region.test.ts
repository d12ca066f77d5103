import { expect, test } from "vitest";
import { COACHES } from "../coaches/coaches.js";
import { randomBelow, randomStream } from "../common/random.js";
import type { EntityName, RegionName } from "../game/cast.js";
import type { MatchEvent } from "../game/events.js";
import { parseSetup } from "../game/rules.js";
import type { Settings } from "../game/settings.js";
import { createLives } from "../match/entities.js";
import { playMatch } from "../match/match.js";
import { remoteRegion } from "./remote-region.js";
import { type RegionServer, serveRegion, serveRepository } from "./serve-region.js";

type Servers = Record<RegionName, RegionServer>;
type Hook = (servers: Servers, caller: string, method: string, args: readonly unknown[]) => Promise<void>;

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

/** Four served regions, joined by a wire that speaks JSON and takes a seeded, uneven time. */
function network(seed = 1, settings: Partial<Settings> = {}, beforeCall?: Hook) {
  const setup = parseSetup(seed, settings);
  const random = randomStream(seed, "schedule");
  const events: MatchEvent[] = [];
  const lag = async () => {
    for (let turns = randomBelow(random, 4) ** 3; turns > 0; turns--) await Promise.resolve();
  };
  const proxy = <Name extends RegionName>(name: Name, caller: string) =>
    remoteRegion(name, async (method, args) => {
      await beforeCall?.(servers, caller, method, args);
      await lag();
      const reply = await servers[name](caller, method, asJson(args));
      await lag();
      return asJson(reply);
    });
  const serve = (name) => serveRegion(name, setup, proxy("repository", name));
  const servers: Servers = {
    bench: serve("bench"),
    playground: serve("playground"),
    "referee-site": serve("referee-site"),
    repository: serveRepository(setup, (event) => events.push(event)),
  };
  const livesAs = (name: EntityName) =>
    createLives(
      { bench: proxy("bench", name), playground: proxy("playground", name), site: proxy("referee-site", name) },
      setup,
      [COACHES.random.pick, COACHES.thrifty.pick],
    );
  const play = () => Promise.all([...livesAs("referee").keys()].map((name) => livesAs(name).get(name)?.()));
  const expectLocalEnding = async () => {
    const local = await playMatch({ seed, settings, coaches: ["random", "thrifty"] });
    expect(events).toHaveLength(local.events.length);
    expect(events.at(-1)).toEqual(local.events.at(-1));
  };
  return { servers, play, expectLocalEnding };
}

const refused = (reason: string) => ({ code: "bad-request", message: expect.stringContaining(reason) });

test.each<Partial<Settings>>([
  {},
  { stopWhenDecided: true, shift: "unit" },
  { games: 1, trials: 1 },
  { knockOut: 1, minStrength: 0, maxStrength: 99, fatigue: 99, recovery: 99 },
])("no honest call is refused, and the match ends as the local one, with settings %j", async (settings) => {
  for (let seed = 0; seed < 8; seed++) {
    const { play, expectLocalEnding } = network(seed, settings);
    await play();
    await expectLocalEnding();
  }
});

test.each<[RegionName, string, string, unknown, string]>([
  ["bench", "referee", "constructor", [], "its methods are callTrial"],
  ["bench", "referee", "strengthsOf", [1], "its methods are callTrial"],
  ["bench", "referee", "callTrial", null, "bad arguments"],
  ["bench", "referee", "callTrial", [], "bad arguments"],
  ["bench", "referee", "callTrial", [1, 2], "bad arguments"],
  ["bench", "referee", "callTrial", [1.5], "bad arguments"],
  ["bench", "coach-1", "callContestants", [1, [1, 1, 2]], "three different numbers"],
  ["bench", "coach-1", "callTrial", [1], "only the referee"],
  ["bench", "a\nstranger", "awaitTrialCall", [1], 'from "a\\nstranger": only a coach'],
  ["bench", "coach-1", "awaitTrialCall", [2], "only for itself, not for team 2"],
  ["bench", "contestant-1-2", "followCoachAdvice", [1, 3], "not for team 1, number 3"],
  ["bench", "contestant-1-2", "seatDown", [1, 2], "it follows followCoachAdvice, not the start"],
  ["bench", "referee", "callTrial", [1], "it follows announceNewGame"],
  ["playground", "contestant-2-1", "pullTheRope", [2, 10], "it follows getReady"],
  ["playground", "referee", "announceNewGame", [], "it follows openMatch"],
  ["referee-site", "coach-2", "informReferee", [2], "it follows callContestants"],
  ["repository", "referee", "report", [{ action: "openMatch" }], "only referee-site may report openMatch"],
  ["repository", "bench", "report", [{ action: "cheat" }], "bad arguments"],
  ["repository", "bench", "apply", [], "its only method is report"],
])("%s refuses %j calling %s with %j, and the match is unharmed", async (region, caller, method, args, reason) => {
  const { servers, play, expectLocalEnding } = network();
  await expect(servers[region](caller, method, args)).rejects.toMatchObject(refused(reason));
  await play();
  await expectLocalEnding();
});

test("a step that only the repository knows to be early is refused and undone", async () => {
  const reasons = new Set<string>();
  const { play, expectLocalEnding } = network(2, {}, async (servers, caller, method, args) => {
    const note = (error: Error) => reasons.add(error.message.replace(/.*: /, ""));
    if (method === "getReady") await servers.bench(caller, "seatDown", args).catch(note);
    if (method === "pullTheRope") {
      await servers.bench(caller, "seatDown", [args[0], Number(caller.at(-1))]).catch(note);
    }
    if (method === "callTrial") await servers.bench(caller, "callTrial", [7]).catch(note);
  });
  await play();
  await expectLocalEnding();
  expect(reasons).toContain("it follows getReady, not followCoachAdvice");
  expect(reasons).toContain("the trial is not decided");
  expect(reasons).toContain("trial 1 is next, not 7");
});

test("a caller has one call at a time", async () => {
  const { bench } = network().servers;
  void bench("coach-1", "awaitTrialCall", [1]);
  await expect(bench("coach-1", "awaitTrialCall", [1])).rejects.toMatchObject(refused("has not returned"));
});

test("nothing changes after the match", async () => {
  const { servers, play, expectLocalEnding } = network();
  await play();
  await expect(servers.bench("contestant-1-1", "seatDown", [1, 1])).rejects.toMatchObject(refused("end of the match"));
  await expect(servers.playground("referee", "announceNewGame", [])).rejects.toMatchObject(refused("follows"));
  await expectLocalEnding();
});

test("a proxy refuses a reply of the wrong shape", async () => {
  const bench = remoteRegion("bench", async () => "strong");
  await expect(bench.followCoachAdvice(1, 1)).rejects.toMatchObject({ code: "bad-reply" });
  await expect(bench.awaitNotes()).rejects.toThrow("bench gave a bad reply to awaitNotes: expected no result");
});
