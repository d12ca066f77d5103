import { describe, expect, test } from "vitest";
import { moveList, still } from "../strategies/scripted.js";
import { raceOn } from "../testing.js";
import { pathBetween } from "./landing.js";
import { accelerationOf, MOVES, toDigit } from "./nine-moves.js";
import { Race } from "./race.js";

function play(race, moves) {
  for (const move of moves.split(" ")) race.play(move);
  return race;
}

function finish(race, ...strategies) {
  while (!race.result) race.play(strategies[race.cars.indexOf(race.current)](race));
  return race.result;
}

const OPEN = `
  #########
  #a     >#
  #b     >#
  #########`;

describe("rule 2: the order of the cars", () => {
  test("cars move in reading order, and a crashed car has no more turns", () => {
    const race = raceOn(`
      ######
      #  z #
      #m a #
      ######`);
    const order = ["NONE", "LEFT", "NONE", "NONE", "NONE"].map((move) => {
      const { id } = race.current;
      race.play(move);
      return id;
    });
    expect(order.join("")).toBe("zmaza");
    expect(race.round).toBe(3);
  });
});

describe("rule 4: a turn", () => {
  test("a move changes the velocity, and the car moves by the new velocity", () => {
    const race = raceOn(`
      ##########
      #a       #
      #        #
      #        #
      ##########`);
    play(race, "RIGHT DOWN_RIGHT UP");
    expect(race.current).toMatchObject({ x: 6, y: 2, vx: 2, vy: 0 });
    expect(race.current.history.map(({ x }) => x)).toEqual([2, 4, 6]);
  });

  test("the nine moves lie as on a numeric keypad", () => {
    expect(MOVES.map(toDigit)).toEqual([7, 8, 9, 4, 5, 6, 1, 2, 3]);
    expect(accelerationOf("UP_LEFT")).toEqual({ x: -1, y: -1 });
  });

  test("a word that is no move is refused, and the turn is not lost", () => {
    const race = raceOn(OPEN);
    expect(() => race.play("FORWARD")).toThrow(/"FORWARD" is not a move/);
    expect(race.current).toMatchObject({ id: "a", history: [] });
  });

  test("a preview shows the landing and changes nothing", () => {
    const race = raceOn(OPEN);
    expect(race.preview("DOWN")).toMatchObject({ x: 1, y: 2, outcome: "crash" });
    expect(race.current).toMatchObject({ x: 1, y: 1, crashed: false });
  });
});

describe("rule 5: the path and its crashes", () => {
  test("a car passes the cells of Bresenham's line, and a tie stays on the side it comes from", () => {
    const cells = (x, y) => pathBetween({ x: 0, y: 0 }, { x, y }).map((cell) => `${cell.x},${cell.y}`);
    expect(cells(4, 2)).toEqual(["1,0", "2,1", "3,1", "4,2"]);
    expect(cells(-1, -2)).toEqual(["0,-1", "-1,-2"]);
    expect(cells(3, -1)).toEqual(["1,0", "2,-1", "3,-1"]);
    expect(cells(0, 0)).toEqual([]);
  });

  test("a car crashes into a wall that it would jump over", () => {
    const race = raceOn(`
      ########
      #a #  >#
      ########`);
    expect(play(race, "RIGHT RIGHT").cars[0]).toMatchObject({ x: 3, y: 1, crashed: true });
  });

  test("a car crashes when it leaves the grid", () => {
    expect(play(raceOn("a >"), "UP").cars[0]).toMatchObject({ x: 0, y: -1, crashed: true });
  });

  test("a car crashes into another car, which drives on, and into a wreck", () => {
    const race = raceOn(`
      #######
      #abc d#
      #######`);
    play(race, "NONE RIGHT RIGHT NONE RIGHT NONE");
    expect(race.cars.map(({ crashed }) => crashed)).toEqual([false, true, true, false]);
    play(race, "NONE NONE");
    expect(race.cars[0]).toMatchObject({ x: 3, crashed: true });
  });
});

describe("rule 6: the finish line", () => {
  test("the first car over the line wins on that cell, whatever lies beyond", () => {
    const race = raceOn(`
      #####
      #a >#
      #####`);
    expect(play(race, "RIGHT RIGHT").result).toEqual({ kind: "finish", winner: "a", turns: 2 });
    expect(race.cars[0]).toMatchObject({ x: 3, crashed: false });
    expect(() => race.play("NONE")).toThrow(/over/);
  });

  test.each([
    ["RIGHT", "a>"],
    ["LEFT", "<a"],
    ["UP", "^\na"],
    ["DOWN", "a\nv"],
  ])("a line that points %s is crossed that way", (move, map) => {
    expect(raceOn(map).play(move).outcome).toBe("finish");
  });

  test("backing over the line and crossing it again is no lap", () => {
    const race = raceOn(`
      #######
      #  >a #
      #######`);
    expect(play(race, "LEFT NONE RIGHT").current.crossings).toBe(-1);
    expect(play(race, "RIGHT NONE").current).toMatchObject({ x: 4, crossings: 0 });
    expect(race.result).toBeNull();
  });

  test("entering the line from its side counts nothing", () => {
    expect(raceOn("a\n>").play("DOWN")).toMatchObject({ outcome: "moved", crossings: 0 });
  });
});

describe("rule 7: the survivor", () => {
  test("when all cars but one have crashed, that one wins", () => {
    expect(play(raceOn(OPEN), "UP").result).toEqual({ kind: "survivor", winner: "b", turns: 0 });
  });

  test("a lone car wins only by finishing", () => {
    const race = play(raceOn("#a >#"), "NONE");
    expect(race.result).toBeNull();
    expect(play(race, "LEFT").result).toEqual({ kind: "none", reason: "all-crashed" });
  });
});

describe("rule 8: a race with no winner", () => {
  test("a race in which nothing can change any more ends at once", () => {
    const race = raceOn(OPEN);
    expect(finish(race, still, () => ({ move: "NONE", status: "no-route" }))).toEqual({
      kind: "none",
      reason: "standstill",
    });
    expect(race.round).toBe(1);
  });

  test("a race ends at the round limit, after every car has had its last turn", () => {
    const race = raceOn(OPEN, { maxRounds: 3 });
    expect(finish(race, still, () => "NONE")).toEqual({ kind: "none", reason: "round-limit" });
    expect(race.cars.map(({ history }) => history.length)).toEqual([3, 3]);
  });

  test("the limit does not stop a driver who is on the way, even one who stands still", () => {
    const slow = moveList(["NONE", "NONE", "NONE", "RIGHT", "RIGHT", "RIGHT"]);
    expect(finish(raceOn(OPEN, { maxRounds: 2 }), slow, still)).toEqual({ kind: "finish", winner: "a", turns: 6 });
  });
});

test("the turn of a bare move has no status", () => {
  expect(raceOn(OPEN).play("RIGHT").status).toBeNull();
});

test("a car whose list has ended coasts", () => {
  expect(finish(raceOn(OPEN), still, moveList(["RIGHT"]))).toEqual({ kind: "finish", winner: "b", turns: 6 });
});

test("a strategy that returns nothing, and text in place of a track, are refused by name", () => {
  for (const nothing of [undefined, null]) {
    expect(() => raceOn("#a >#").play(nothing)).toThrow(`${nothing} is not a move`);
  }
  expect(() => new Race("#a >#")).toThrow(/parseTrack first/);
});

test("a car that is out stops short of the line, and leaves the race to the other", () => {
  const race = play(raceOn("#a >#\n#b >#"), "RIGHT NONE");
  expect(race.play({ move: "NONE", status: "out" })).toMatchObject({ x: 2, vx: 0, outcome: "crash" });
  expect(race.result).toMatchObject({ kind: "survivor", winner: "b" });
});
