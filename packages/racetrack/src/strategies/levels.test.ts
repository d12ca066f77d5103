import { describe, expect, it } from "vitest";
import { generateTrack } from "../generator/generator.js";
import { Race } from "../rules/race.js";
import { drawTrack, raceOn } from "../testing.js";
import { listBundledTracks } from "../tracks/bundled.js";
import { LEVELS } from "./level-names.js";
import { measureLevels, opponent } from "./levels.js";

const SIZES = [{}, { width: 44, height: 14 }, { width: 120, height: 36 }];
const TRACKS = [
  ...listBundledTracks().map(({ name, load }) => [name, load().track]),
  ...Array.from({ length: 9 }, (_, seed) => [`seed ${seed}`, generateTrack({ seed, ...SIZES[seed % 3] })]),
];

function drive(race, ...levels) {
  const drivers = levels.map((level) => opponent(level));
  while (!race.result) race.play(drivers[race.cars.indexOf(race.current) % drivers.length](race));
  return race;
}

describe("opponents", () => {
  it.each(TRACKS)("finish %s alone, in the moves that they are named with, the better level sooner", (_, track) => {
    const moves = measureLevels(track);
    for (const level of LEVELS) {
      const { result } = drive(new Race({ ...track, cars: track.cars.slice(0, 1) }), level);
      expect(result).toMatchObject({ kind: "finish", turns: moves[level] });
    }
    expect(moves.easy).toBeGreaterThan(1.15 * moves.normal);
    expect(moves.normal).toBeGreaterThan(moves.perfect);
  });

  it.each([1, 2, 3])("share the road without a crash (seed %i)", (seed) => {
    const race = drive(new Race(generateTrack({ seed, cars: 6 })), "easy", "normal");
    expect(race.result.kind).toBe("finish");
    expect(race.cars.filter(({ crashed }) => crashed)).toEqual([]);
  });

  it("take over a car that is too fast for them, or has gone back over the line", () => {
    const race = raceOn(`
      ########################################
      #         > a                          #
      #         >                            #
      #  ##################################  #
      #                                      #
      ########################################`);
    for (const move of ["LEFT", "LEFT", "NONE", "RIGHT", "RIGHT", ...Array(5).fill("RIGHT")]) race.play(move);
    expect(drive(race, "easy").result.kind).toBe("finish");
  });

  it("say so where there is no way", () => {
    const track = drawTrack(`
      #######
      #a # >#
      #######`);
    expect(opponent("easy")(new Race(track)).status).toBe("no-route");
    expect(measureLevels(track)).toBeNull();
  });
});
