import {
  type Decision,
  type Level,
  type Move,
  opponent,
  Race,
  type Strategy,
  solve,
  type Track,
} from "@arcade/racetrack";
import { LEVELS, safestMoves } from "@arcade/racetrack/internal";

/** Asks for the move of the car whose turn it is after `moves`. "safe" is for a person who has run out of time. */
export interface MoveQuestion {
  /** One race has one number. */
  readonly race: number;
  readonly track: Track;
  readonly moves: readonly Move[];
  readonly driver: Level | "safe";
}

/** A `RaceSearcher`, perhaps in another thread. */
export interface RaceSearches {
  decide(question: MoveQuestion): Move | Decision | Promise<Move | Decision>;
  /** The fewest moves of a car that is alone on the track. */
  countBest(track: Track, car: string): number | null | Promise<number | null>;
  forget(race: number): void;
}

/** A race as a room plays it. The room, not the engine, ends one that goes on too long. */
export function startRace(track: Track): Race {
  return new Race(track, { playOn: true, maxRounds: Infinity });
}

/** All the work of race rooms that can take long. Each question is whole: what is kept only spares planning afresh. */
export class RaceSearcher implements RaceSearches {
  private readonly races = new Map<number, Race>();
  private readonly strategies = new Map<string, Strategy>(LEVELS.map((level) => [level, opponent(level)]));

  decide({ race: number, track, moves, driver }: MoveQuestion): Move | Decision {
    const race = this.races.get(number) ?? startRace(track);
    this.races.set(number, race);
    for (const move of moves.slice(race.turns.length)) race.play(move);
    return this.strategies.get(driver)?.(race) ?? { move: safestMoves(race)[0], status: "driving" };
  }

  countBest(track: Track, car: string): number | null {
    return solve(track, { car, alone: true }).route?.length ?? null;
  }

  forget(race: number): void {
    this.races.delete(race);
  }
}
