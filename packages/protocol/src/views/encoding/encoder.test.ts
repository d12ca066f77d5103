import { type Follow, Match, type MatchOptions, type Seat, World } from "@arcade/agar-engine";
import { placeFirstCell } from "@arcade/agar-engine/columns";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ViewDecoder } from "../decoding/decoder.js";
import { SCORES, START } from "../format/format.js";
import { expectPicture, expectScores, run } from "../testing.js";
import { ViewEncoder } from "./encoder.js";

/** Both ends of one connection. Every look is checked against the engine's own view. */
function connect(match: Match) {
  const encoder = new ViewEncoder();
  const decoder = new ViewDecoder(match.settings);
  let scoresTick = 0;
  return (viewer: Seat | Follow, aspect?: number) => {
    const frame = encoder.encode(match, viewer, aspect);
    const view = decoder.decode(frame);
    const seated = typeof viewer === "object" && viewer !== null;
    const wanted = seated ? match.view(viewer, { aspect }) : match.watch(viewer, { aspect });
    expectPicture(view, wanted, match.watch(null));
    if (frame[1] & SCORES) scoresTick = view.tick;
    if (scoresTick === view.tick) expectScores(view, wanted);
    expect((view.tick - scoresTick) * match.settings.tickMs).toBeLessThan(500);
    return { frame, view };
  };
}

const LIVELY: MatchOptions = { seats: 8, boardSize: 400, startSize: 450, zoomSmallShare: 0.3, respawnSeconds: 0.5 };

const whole = (max: number) => fc.integer({ min: 0, max });
const move = fc.record({
  kind: fc.constantFrom("act", "act", "act", "act", "join", "join", "leave", "follow", "follow", "round"),
  who: whole(12),
  action: fc.record({ dx: fc.integer(), dy: fc.integer(), split: fc.boolean(), throw: fc.boolean() }),
  ticks: whole(30),
  skipped: fc.array(fc.boolean(), { maxLength: 5 }),
  aspect: fc.constantFrom(undefined, undefined, undefined, 0.5, 1.3),
});

describe("a client's picture", () => {
  it("equals the server's after any ticks, joins, leaves, rounds, changes of whom it follows and skipped views", () => {
    const moves = fc.array(move, { minLength: 30, maxLength: 50 });
    const property = fc.property(whole(1e6), fc.boolean(), moves, (seed, freeForAll, moves) => {
      const match = new Match({ ...LIVELY, seed, freeForAll, seconds: 3 });
      const watcher = { viewer: "leader" as Follow, look: connect(match) };
      const people: { viewer: Seat; look: typeof watcher.look }[] = [];
      for (const { kind, who, action, ticks, skipped, aspect } of moves) {
        const person = people.at(who % people.length);
        if (kind === "join" && people.length < 4)
          people.push({ viewer: match.join(`李 ${who}`), look: connect(match) });
        if (kind === "leave" && person) match.leave(people.splice(people.indexOf(person), 1)[0].viewer);
        if (kind === "act" && person) match.act(person.viewer, action);
        if (kind === "follow") watcher.viewer = who < 2 ? ([null, "leader"] as const)[who] : who;
        if (kind === "round" && who < 6) match.nextRound();
        run(match, ticks);
        for (const [index, { look, viewer }] of [watcher, ...people].entries())
          if (!skipped[index]) look(viewer, aspect);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it("equals the server's in a crowd, most of which lies still", () => {
    const match = new Match({ seed: 1, boardSize: 700, spikes: 800, spikeSize: 60, zoomSmallShare: 0.03 });
    const look = connect(match);
    for (let view = 0; view < 10; view++) {
      run(match, 6);
      expect(look(1).view.spikes.length).toBeGreaterThan(100);
    }
  });

  it("loses an eaten cell in the next view, and shows its player's wait and return", () => {
    const match = new Match({ ...LIVELY, boardSize: 150, freeForAll: true });
    const seat = match.join("Prey");
    const look = connect(match);
    const lives: boolean[] = [];
    while (lives.length < 3 && !match.result) {
      const { view } = look(seat);
      const alive = view.cells.some((cell) => cell.name === "Prey");
      expect(view.player?.respawnSeconds === null).toBe(alive);
      if (alive !== lives.at(-1)) lives.push(alive);
      run(match, 3);
    }
    expect(lives).toEqual([true, false, true]);
  });

  it("drops a player who leaves from the board and the leaderboard at once", () => {
    const match = new Match({ seats: 4 });
    const seat = match.join("Guest");
    const look = connect(match);
    expect(JSON.stringify(look(null).view)).toContain("Guest");
    match.leave(seat);
    expect(JSON.stringify(look(null).view)).not.toContain("Guest");
  });

  it.each<[string, MatchOptions]>([
    ["the largest board and cells", { boardSize: 100_000, startSize: 1e6, spikeSize: 1e6, spikeSplitSize: 1e9 }],
    ["cells wider than the board", { boardSize: 100, startSize: 1e6, pelletSize: 1000 }],
    ["the least sizes", { startSize: 1, pelletSize: 0.01, sizeSpeed: 0 }],
    ["no pellets, spikes or leaders", { pellets: 0, spikes: 0, leaders: 0 }],
    ["tiles crowded with pellets", { boardSize: 100, pellets: 1000, startSize: 800 }],
    ["hundreds of bodies in sight", { seats: 120, boardSize: 600, pellets: 500 }],
  ])("is right with %s", (_, options) => {
    const match = new Match(options);
    const seat = match.join("Ann");
    const [look, watch] = [connect(match), connect(match)];
    for (let view = 0; view < 15; view++) {
      match.act(seat, { dx: -1e9, dy: -1e9, split: view % 4 === 0, throw: true });
      run(match, 4);
      look(seat);
      expect(watch(null).view.cells.length).toBeGreaterThan(0);
    }
  });

  it("holds a cell whose size passes 32 bits, as it grows and splits", () => {
    const world = new World({ boardSize: 100_000, pellets: 50, spikes: 0 });
    const id = world.join("Giant");
    placeFirstCell(world, id, { x: 50_000, y: 50_000, size: 2 ** 28 - 1 });
    const [encoder, decoder] = [new ViewEncoder(), new ViewDecoder(world.settings)];
    for (let view = 0; view < 6; view++) {
      const wanted = world.view(id, { watching: true });
      expectPicture(decoder.decode(encoder.encode(world, id)), wanted, world.view(null));
      world.act(id, { dx: 1e4, dy: 0, split: view % 2 === 1 });
      world.step();
    }
  });

  it("holds all of its player's cells, even those that are far out of sight", () => {
    const world = new World({ boardSize: 5000, startSize: 400, pellets: 0, spikes: 0 });
    const id = world.join("Ann");
    world.act(id, { dx: 100, dy: 0, split: true });
    world.step();
    placeFirstCell(world, id, { x: 2500, y: 4900, size: 200 });
    const view = new ViewDecoder(world.settings).decode(new ViewEncoder().encode(world, id));
    expect(view.cells).toHaveLength(2);
    expect(Math.abs(view.cells[0].y - view.cells[1].y)).toBeGreaterThan(2 * view.camera.height);
  });

  it("starts afresh before the names of players who left pile up", () => {
    const world = new World({ pellets: 0, spikes: 0 });
    const encoder = new ViewEncoder();
    let starts = 0;
    for (let guest = 0; guest < 1500; guest++) {
      const id = world.join("Guest");
      starts += encoder.encode(world, null)[1] & START;
      world.leave(id);
    }
    expect(starts).toBe(2);
  });
});

describe("a frame", () => {
  it("takes seven bytes when nothing has changed", () => {
    const look = connect(new Match());
    look("leader");
    expect([...look("leader").frame]).toEqual([1, 0, 0, 0, 0, 0, 0]);
  });

  it("names a player only the first time", () => {
    const match = new Match();
    const seat = match.join("Wilhelmina");
    const look = connect(match);
    const naming = Array.from({ length: 40 }, () => {
      run(match, 3);
      return new TextDecoder().decode(look(seat).frame);
    });
    expect(naming.join().split("Wilhelmina")).toHaveLength(2);
  });

  it("keeps its bytes however many frames follow", () => {
    const match = new Match(LIVELY);
    const kept = Array.from({ length: 60 }, () => {
      run(match, 1);
      const frame = new ViewEncoder().encode(match, null);
      return { frame, bytes: frame.join() };
    });
    expect(new Set(kept.map(({ frame }) => frame.buffer)).size).toBeGreaterThan(1);
    for (const { frame, bytes } of kept) expect(frame.join()).toBe(bytes);
  });

  it("leaves the match as it would have been", () => {
    const [seen, unseen] = [new Match(LIVELY), new Match(LIVELY)];
    const encoder = new ViewEncoder();
    for (let view = 0; view < 60; view++) {
      encoder.encode(seen, view % 9);
      run(seen, 3);
      run(unseen, 3);
    }
    expect(seen.hash()).toBe(unseen.hash());
  });
});
