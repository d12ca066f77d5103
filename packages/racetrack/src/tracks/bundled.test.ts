import { describe, expect, test } from "vitest";
import { checkTrack } from "../formats/track-check.js";
import { Race } from "../rules/race.js";
import { Cell, cellAt, formatTrack, isFinish } from "../rules/track.js";
import { crossesInOrder, runRace } from "../solver/testing.js";
import { pathFinder } from "../strategies/finder.js";
import { follower } from "../strategies/follower.js";
import { moveList } from "../strategies/scripted.js";
import { listBundledTracks } from "./bundled.js";

describe.each(listBundledTracks())("on $name", ({ load }) => {
  const { track, moves, points } = load();
  const ids = track.cars.map(({ id }) => id);
  const listOf = (id) => moveList(moves[id]);
  const finishCleanly = (strategies) => {
    const race = runRace(new Race(track), strategies);
    expect(race.result.kind).toBe("finish");
    expect(race.cars.filter(({ crashed }) => crashed)).toEqual([]);
    return race;
  };

  test("it draws no warning", () => expect(checkTrack(formatTrack(track)).problems).toEqual([]));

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
