import { describe, expect, test, vi } from "vitest";
import * as input from "../world/input.js";
import { World } from "../world/world.js";
import { Match, type Seat } from "./match.js";

function run(match: Match, ticks: number) {
  for (let tick = 0; tick < ticks; tick++) match.step();
}

const names = (match: Match) => match.standings().map(({ name }) => name);
const teamOf = (match: Match, seat: Seat) => match.view(seat).player?.team;

describe("seats", () => {
  test("ten bots fill a match unless its seats are set", () => {
    expect(new Match().standings()).toHaveLength(10);
    expect(new Match({ seats: 3 }).standings()).toHaveLength(3);
  });

  test("no two bots share a name, however many there are", () => {
    expect(new Set(names(new Match({ seats: 500 }))).size).toBe(500);
  });

  test("a joiner replaces the smallest bot of the team with the fewest people", () => {
    const match = new Match({ seed: 3 });
    run(match, 600);
    const smallest = match.standings()[9];
    expect(teamOf(match, match.join("Ada"))).toBe(smallest.team);
    expect(names(match)).not.toContain(smallest.name);

    const other = match.standings().filter(({ team }) => team !== smallest.team)[4];
    expect(teamOf(match, match.join("Bo"))).toBe(other.team);
    expect(names(match)).not.toContain(other.name);
    expect(names(match)).toHaveLength(10);
  });

  test("people spread evenly over teams of unequal size", () => {
    const match = new Match({ seats: 11, teams: 3 });
    const teams = Array.from({ length: 9 }, () => teamOf(match, match.join("Ada")));
    for (const first of [0, 3, 6]) expect(teams.slice(first, first + 3).sort()).toEqual([0, 1, 2]);
  });

  test("in free-for-all a joiner replaces the smallest bot of all", () => {
    const match = new Match({ freeForAll: true });
    run(match, 600);
    const before = names(match);
    match.join("Ada");
    expect(names(match).sort()).toEqual([...before.slice(0, 9), "Ada"].sort());
  });

  test("the bot comes back, and plays, when the person leaves", () => {
    const match = new Match({ seats: 1 });
    const before = names(match);
    const ada = match.join("Ada");
    match.leave(ada);
    run(match, 200);
    expect([names(match), match.people]).toEqual([before, 0]);
    expect(match.standings()[0].size).toBeGreaterThan(50);
    expect(() => match.view(ada)).toThrow(/nobody holds this seat/);
  });

  test("a match whose seats people all hold refuses one more", () => {
    const match = new Match({ seats: 2 });
    match.join("Ada");
    match.join("Bo");
    expect(() => match.join("Cy")).toThrow(/full.*2 seats/);
    expect(names(match)).toEqual(["Ada", "Bo"]);
  });

  test.each([0, 2.5, 10_001, Number.NaN])("%d seats are refused", (seats) => {
    expect(() => new Match({ seats })).toThrow(/seats must be a whole number from 1 to 10000/);
  });

  test("above 20 seats the board's area, pellets and spikes grow in proportion, unless they are set", () => {
    expect(new Match({ seats: 20 }).settings).toMatchObject({ boardSize: 500, pellets: 300, spikes: 20 });
    expect(new Match({ seats: 80 }).settings).toMatchObject({ boardSize: 1000, pellets: 1200, spikes: 80 });
    expect(new Match({ seats: 80, spikes: 0 }).settings).toMatchObject({ boardSize: 1000, spikes: 0 });
  });
});

describe("inputs", () => {
  test("a pointer held still keeps the player moving, far past where it first pointed", () => {
    const match = new Match({ seats: 1, pellets: 0 });
    const ada = match.join("Ada");
    const { x, y } = match.view(ada).camera;
    match.act(ada, { dx: 5, dy: 0 });
    run(match, 100);
    expect(match.view(ada).camera).toMatchObject({ x: expect.closeTo(x + 100), y: expect.closeTo(y) });
  });

  test("a split asked for between two ticks survives a later action, and happens once", () => {
    const match = new Match({ seats: 1, startSize: 400, spikes: 0 });
    const ada = match.join("Ada");
    match.act(ada, { dx: 20, dy: 0, split: true });
    match.act(ada, { dx: 21, dy: 0 });
    run(match, 20);
    expect(match.view(ada).cells).toHaveLength(2);
  });

  test("an offset that is not finite is refused and changes nothing", () => {
    const match = new Match({ startSize: 400 });
    const ada = match.join("Ada");
    const before = match.hash();
    expect(() => match.act(ada, { dx: Number.NaN, dy: 0, split: true })).toThrow(/finite/);
    expect(match.hash()).toBe(before);
  });

  test("an offset is rounded to sixteenths that fit 16 bits, and keeps its direction", () => {
    expect(input.quantise({ dx: 1.07, dy: -0.01 })).toEqual({ dx: 1.0625, dy: 0, split: false, throw: false });
    expect(input.quantise({ dx: 0, dy: 0 })).toMatchObject({ dx: 0, dy: 0 });
    expect(input.quantise({ dx: -4e300, dy: 1e300 })).toMatchObject({ dx: -32_767 / 16, dy: 512 });
  });

  test("the seed and the inputs, played into a world without bots, reach the same hash", () => {
    const applied = vi.spyOn(input, "applyInput");
    const match = new Match({ seed: 5 });
    const copy = new World({ ...match.settings, seed: 5 });
    const ada = match.join("Ada");
    for (let tick = 0; tick < 400; tick++) {
      if (tick < 300) match.act(ada, { dx: tick / 7, dy: 11.11 });
      if (tick === 300) match.leave(ada);
      match.step();
      for (const [, given] of applied.mock.calls.slice()) input.applyInput(copy, JSON.parse(JSON.stringify(given)));
      applied.mockClear();
      copy.step();
    }
    applied.mockRestore();
    expect(copy.hash()).toBe(match.hash());
  });

  test("one seed gives one match, watched or not, and another seed another", () => {
    const [first, watched, other] = [1, 1, 2].map((seed) => new Match({ seed }));
    for (let tick = 0; tick < 300; tick++) {
      for (const match of [first, watched, other]) match.step();
      watched.watch();
    }
    expect(watched.hash()).toBe(first.hash());
    expect(other.hash()).not.toBe(first.hash());
  });
});

describe("views", () => {
  test("a person sees through their own camera, in their screen's shape", () => {
    const match = new Match();
    const ada = match.join("Ada");
    const { player, watching, camera } = match.view(ada, { aspect: 1.5 });
    expect([player?.id, player?.name, watching]).toEqual([match.playerOf(ada), "Ada", false]);
    expect(camera.width / camera.height).toBeCloseTo(1.5);
  });

  test("a watcher follows the leader, a chosen player, or nobody", () => {
    const match = new Match();
    run(match, 200);
    const [leader, second] = match.standings();
    expect(match.watch()).toMatchObject({ watching: true, player: { id: leader.id } });
    expect(match.watch(second.id)).toMatchObject({ watching: true, player: { id: second.id } });
    expect(match.watch(null)).toMatchObject({ player: null, camera: { height: 500 } });
  });

  test("a watcher whose player has left follows the leader", () => {
    const match = new Match();
    const ada = match.join("Ada");
    const player = match.playerOf(ada);
    match.leave(ada);
    expect(match.watch(player).player?.rank).toBe(1);
  });
});

describe("rounds", () => {
  test("when time is up the result stands, whoever steps, acts, joins or leaves", () => {
    const match = new Match({ seconds: 1.6 });
    const ada = match.join("Ada");
    run(match, 99);
    expect(match.result).toBeNull();
    expect(match.step()).toContainEqual({ type: "end", result: match.result });
    const final = [match.hash(), match.scores()];
    match.act(ada, { dx: 9, dy: 9 });
    match.leave(ada);
    expect(match.view(match.join("Bo"))).toMatchObject({ watching: true, result: match.result });
    expect(match.step()).toEqual([]);
    expect([match.hash(), match.scores()]).toEqual(final);
  });

  test("the next round seats the same people in a new match of the next seed", () => {
    const match = new Match({ seed: 7, seconds: 1 });
    const ada = match.join("Ada");
    run(match, 100);
    const bo = match.join("Bo");
    match.nextRound();
    expect([match.seed, match.tick, match.result]).toEqual([8, 0, null]);
    expect([ada, bo].map((seat) => match.view(seat).player?.name)).toEqual(["Ada", "Bo"]);

    const fresh = new Match({ seed: 8, seconds: 1 });
    fresh.join("Ada");
    fresh.join("Bo");
    for (const each of [match, fresh]) run(each, 50);
    expect(match.hash()).toBe(fresh.hash());
  });
});
