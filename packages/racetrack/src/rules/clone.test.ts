import fc from "fast-check";
import { expect, test } from "vitest";
import { raceOn } from "../testing.js";
import { MOVES } from "./nine-moves.js";

const RING = `
  ##############
  #    a >     #
  #    b >     #
  #  c   >     #
  #    ####    #
  #            #
  ##############`;

const deeds = fc.array(fc.constantFrom(...MOVES, "undo", { move: "NONE", status: "idle" }), {
  maxLength: 20,
  size: "max",
});
const stateOf = ({ cars, current, turns, round, result, starts }) =>
  structuredClone({ cars, current, turns, round, result, starts });
const act = (race, list) =>
  list.map((deed) => {
    if (deed === "undo" || race.result) race.undo();
    else race.play(deed);
    return stateOf(race);
  });

test("a copy plays on and takes back as its original does, and neither changes the other", () => {
  fc.assert(
    fc.property(deeds, deeds, deeds, fc.boolean(), (before, aside, after, playOn) => {
      const [race, twin] = [0, 1].map(() => raceOn(RING, { playOn, maxRounds: 4 }));
      for (const one of [race, twin]) act(one, before);
      const copy = race.clone();
      expect(stateOf(copy)).toEqual(stateOf(race));
      act(race.clone(), aside);
      const expected = act(twin, after);
      expect(act(race, after)).toEqual(expected);
      expect(act(copy, after)).toEqual(expected);
    }),
    { seed: 20 },
  );
});
