import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { pathFinder } from "../strategies/finder.js";
import { follower } from "../strategies/follower.js";
import { parseMoves } from "../formats/move-list.js";
import { parsePoints } from "../formats/points.js";
import { Race } from "../rules/race.js";
import { crossesInOrder, runRace } from "../solver/testing.js";
import { moveList } from "../strategies/scripted.js";
import { Cell, cellAt, isFinish } from "../rules/track.js";
import { parseTrack } from "../formats/track-file.js";

const at = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => readFileSync(at(path), "utf8");
const names = JSON.parse(read("tracks/index.json")).map(({ name }) => name);

test("the index lists every bundled track", () => {
  expect(readdirSync(at("tracks")).sort()).toEqual(["index.json", ...names.map((name) => `${name}.txt`)].sort());
});

describe.each(names)("on %s", (name) => {
  const track = parseTrack(read(`tracks/${name}.txt`));
  const ids = track.cars.map(({ id }) => id);
  const listOf = (id) => moveList(parseMoves(read(`moves/${name}-car-${id}.txt`)));
  const points = parsePoints(read(`moves/${name}_points.txt`), track);
  const finishCleanly = (strategies) => {
    const race = runRace(new Race(track), strategies);
    expect(race.result.kind).toBe("finish");
    expect(race.cars.filter(({ crashed }) => crashed)).toEqual([]);
    return race;
  };

  test("the finish line is straight and runs from wall to wall", () => {
    const line = [...track.cells.keys()].filter((index) => isFinish(track.cells[index]));
    const [x, top] = [line[0] % track.width, Math.floor(line[0] / track.width)];
    const column = Array.from({ length: line.length + 2 }, (_, row) => cellAt(track, x, top - 1 + row));
    expect(column).toEqual([Cell.Wall, ...line.map(() => Cell.FinishRight), Cell.Wall]);
  });

  test("each car's list wins while the others stand", () => {
    for (const id of ids) expect(finishCleanly({ [id]: listOf(id) }).result.winner).toBe(id);
  });

  test("all the lists race together without a crash", () => {
    finishCleanly(Object.fromEntries(ids.map((id) => [id, listOf(id)])));
  });

  test("two followers race together without a crash, and the winner has crossed every point", () => {
    const follow = follower(points);
    const race = finishCleanly({ a: follow, b: follow });
    expect(crossesInOrder(race, race.result.winner, points)).toBe(true);
  });

  test("a follower is not cut off by a list, which gives way to nobody", () => {
    expect(runRace(new Race(track), { a: listOf("a"), b: follower(points) }).cars[1].crashed).toBe(false);
  });

  test("a path finder beats the first car's list", () => {
    expect(finishCleanly({ a: listOf("a"), b: pathFinder }).result.winner).toBe("b");
  });
});
