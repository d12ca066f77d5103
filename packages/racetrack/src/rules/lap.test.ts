import fc from "fast-check";
import { expect, test } from "vitest";
import { checkTrack } from "../formats/track-check.js";
import { solve } from "../solver/solve.js";
import { crossesInOrder, plainFewestMoves, runRace } from "../solver/testing.js";
import { pathFinder } from "../strategies/finder.js";
import { follower } from "../strategies/follower.js";
import { drawTrack, raceOn } from "../testing.js";
import { isWrongWay, Race } from "./race.js";

const RING = `
  ##############
  #    a>      #
  #     >      #
  #  ########  #
  #            #
  ##############`;

const owed = (map) => raceOn(map).starts.map(({ crossings }) => -crossings || 0);

test("rule 6: a car that starts before a circuit's line begins its lap there", () => {
  const race = raceOn(RING);
  expect(isWrongWay(race, race.current)).toBe(false);
  expect(race.play("RIGHT").outcome).toBe("moved");
  for (const move of ["LEFT", "LEFT"]) race.play(move);
  expect(isWrongWay(race, race.current)).toBe(true);
  for (const move of ["RIGHT", "RIGHT"]) race.play(move);
  expect([race.current.x, race.result, isWrongWay(race, race.current)]).toEqual([6, null, false]);
});

test("the solver, the finder and a plain search agree on that round", () => {
  const track = drawTrack(RING);
  const fewest = plainFewestMoves(track, { x: 5, y: 1, vx: 0, vy: 0, crossings: -1 }, [], 30);
  expect(fewest).toBeGreaterThan(8);
  expect(solve(track).route).toHaveLength(fewest);
  expect(runRace(new Race(track), { a: pathFinder }).result).toEqual({ kind: "finish", winner: "a", turns: fewest });
});

test("the follower takes the points beyond the line as its lap", () => {
  const points = [
    { x: 12, y: 1 },
    { x: 6, y: 4 },
    { x: 1, y: 1 },
  ];
  const race = runRace(raceOn(RING), { a: follower(points) });
  expect([race.result.kind, crossesInOrder(race, "a", points)]).toEqual(["finish", true]);
});

test.each([
  ["on both sides of the line", "#   a>b    #", "#  c >   d #", [1, 0, 1, 0]],
  ["at a thick line", "#  b<<a    #", "#   <<     #", [0, 1]],
  ["at a line with a gap", "#   a>b    #", "#          #", [1, 0]],
  ["at a slanted line", "#    >a    #", "#    b>    #", [0, 1]],
])("of cars %s, only those before it owe a crossing", (_, upper, lower, debts) => {
  expect(owed(["############", upper, lower, "#  ######  #", "#          #", "############"].join("\n"))).toEqual(
    debts,
  );
});

test("a sprint stays one, though its road divides round an island", () => {
  expect(owed("#########\n#  a>   #\n#  ###  #\n#   >   #\n#########")).toEqual([0]);
  expect(owed(`${"#".repeat(22)}\n#a                >  #\n#                 #  #\n#                    #`)).toEqual([
    0,
  ]);
});

test("the rule never takes away a car's way to win", () => {
  const cells = fc.array(fc.constantFrom(..."            ####><^v"), { minLength: 30, maxLength: 30 });
  const property = fc.property(cells, fc.nat(29), (drawn, at) => {
    const { track } = checkTrack(drawn.with(at, "a").join("").replace(/.{6}/g, "#$&#\n"));
    const [start] = new Race(track).starts;
    fc.pre(start.crossings < 0);
    expect(solve(track).route === null).toBe(solve(track, { from: { ...start, crossings: 0 } }).route === null);
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

test("cars that stand side by side owe the same laps, wherever on the circuit that is", () => {
  const wall = "#".repeat(40);
  for (let x = 1; x < 37; x++) {
    const far = `#${" ".repeat(x - 1)}ab`.padEnd(39).concat("#");
    const [a, b] = owed(
      [wall, `#${">".padStart(19)}`.padEnd(39).concat("#"), `# ${wall.slice(4)} #`, far, wall].join("\n"),
    );
    expect(a, `at ${x}`).toBe(b);
  }
});
