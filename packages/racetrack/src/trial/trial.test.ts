import { expect, test } from "vitest";
import {
  awardMedal,
  leaveAlone,
  listBundledTracks,
  MEDALS,
  MOVES,
  medalLimit,
  parseTrack,
  Race,
  Reviewer,
  solve,
} from "../index.js";
import { identifyTrial } from "../internal.js";

const SPRINT = "############\n#a       > #\n#b       > #\n############";

test("medals are rounded up, and no further", () => {
  expect(MEDALS.map((medal) => medalLimit(medal, 50))).toEqual([50, 53, 60, 75]);
  expect([31, 33, 34, 47, 48].map((moves) => awardMedal(moves, 31))).toEqual([
    "perfect",
    "gold",
    "silver",
    "bronze",
    null,
  ]);
});

test("a trial is its ground and its starting cell", () => {
  const identify = (text, car) => identifyTrial(parseTrack(text), car);
  expect(identify(`Title\n\n${SPRINT}`.replaceAll("\n", "\r\n").replace("#a", "#z").replace("#b", "# "))).toBe(
    identify(SPRINT),
  );
  expect(identify(SPRINT, "b")).not.toBe(identify(SPRINT));
  expect(identify(SPRINT.replace("b  ", "b #"))).not.toBe(identify(SPRINT));
});

test.each([
  ["a circuit", listBundledTracks()[1].load().track],
  ["a start before the line", parseTrack("########\n# a>   #\n# #### #\n#      #\n########")],
  ["a line with a gap, and two in a row", parseTrack("##########\n#  > >   #\n#  > > a #\n#        #\n##########")],
])("each cost on %s is what the solver says", (_, whole) => {
  const track = leaveAlone(whole);
  const reviewer = new Reviewer(track);
  let seed = 7;
  for (let run = 0; run < 3; run++) {
    const race = new Race(track);
    const left = [solve(track).route.length];
    while (!race.result && race.turns.length < 25) {
      seed = (seed * 48271) % 2147483647;
      const safe = MOVES.filter((move) => run === 0 || ["safe", "finish"].includes(race.outlook(move)));
      race.play(safe[seed % safe.length]);
      left.push(race.current.crashed ? undefined : solve(track, { from: race.current }).route?.length);
    }
    const costs = left
      .slice(1)
      .map((after, index) => [index + 1, after === undefined ? null : after + 1 - left[index]]);
    const { losses } = reviewer.review(race.turns.map(({ move }) => move));
    expect(losses.map(({ move, cost }) => [move, cost])).toEqual(
      costs.filter(([move, cost]) => cost !== 0 && left[move - 1] !== undefined),
    );
    for (const { move, route } of losses) {
      const mended = reviewer.review([...race.turns.slice(0, move - 1).map((turn) => turn.move), ...route]);
      expect([mended.outcome, route.length]).toEqual(["finish", left[move - 1]]);
    }
  }
});

test("a track too large for the table is reviewed alike, and can be cancelled", () => {
  const rows = Array.from({ length: 400 }, (_, y) => (y === 1 ? "#a       >" : "").padEnd(400, "#"));
  const track = parseTrack(rows.join("\n"));
  const moves = ["NONE", "RIGHT", "NONE", "RIGHT", "RIGHT", "RIGHT"];
  const { outcome, best, losses } = new Reviewer(track).review(moves);
  expect([outcome, best, losses.map(({ move }) => move)]).toEqual(["finish", 4, [1, 3]]);
  const onProgress = () => {
    throw new Error("enough");
  };
  expect(() => new Reviewer(track).review(moves, { onProgress })).toThrow("enough");
});

test("other cars stand in the way unless alone, and traffic is told apart", () => {
  const track = parseTrack(SPRINT);
  expect(new Reviewer(track).review(["DOWN"])).toMatchObject({ outcome: "crash", losses: [{ move: 1, cost: null }] });
  const alone = new Reviewer(track, { alone: true });
  expect(alone.review(["DOWN"]).outcome).toBe("unfinished");
  const ahead = [
    { x: 2, y: 1 },
    { x: 2, y: 2 },
  ];
  expect(alone.review(["NONE"], { traffic: [ahead] }).losses).toMatchObject([{ cost: 1, blocked: true }]);
  expect(alone.review(["NONE"], { traffic: [[ahead[0]]] }).losses).toMatchObject([
    { better: "DOWN_RIGHT", blocked: false },
  ]);
  expect(new Reviewer(parseTrack("#a # >#")).review(["RIGHT"])).toMatchObject({ best: null, losses: [] });
});
