import type { Settings } from "@arcade/agar-engine";
import { type Decision, type Move, type RaceRecord, replayRace } from "@arcade/racetrack";
import type { Team } from "@arcade/rope-sim";
import { coachName, randomStream } from "@arcade/rope-sim/internal";

/** Turns what a turn's message holds into the arguments of a module's function. */
export type PrepareCall = { call(view: object): unknown[] }["call"];

/** How a race differs from when a module last saw it: its first `kept` turns stand, and `moves` follow. */
export interface RaceUpdate {
  readonly kept: number;
  readonly moves: readonly (Move | Decision)[];
}

/** For each game's start message, how its module is called: as the game's library would. */
export const MODULE_CALLS = {
  agar({ settings }: { settings: Settings }): PrepareCall {
    Object.freeze(settings);
    return (view) => [{ ...view, settings }];
  },
  rope({ seed, side }: { seed: number; side: Team }): PrepareCall {
    const random = randomStream(seed, coachName(side));
    return (view) => [view, random];
  },
  race({ record }: { record: RaceRecord }): PrepareCall {
    // One race serves the whole game, since strategies keep their routes by it.
    const race = replayRace(record);
    const played: (Move | Decision)[] = [];
    let given: readonly unknown[] = [];
    return ({ kept, moves }: RaceUpdate) => {
      played.splice(kept, Infinity, ...moves);
      // A strategy may have tried moves out on it.
      while (race.turns.length > kept || race.turns.at(-1) !== given[race.turns.length - 1]) race.undo();
      for (const move of played.slice(race.turns.length)) race.play(move);
      given = [...race.turns];
      return [race];
    };
  },
};
