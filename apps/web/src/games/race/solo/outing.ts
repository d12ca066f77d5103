import { DEFAULT_LEVEL, LEVELS } from "@arcade/play/race";
import { MOVES, Race, RecordError, type Run, recordRace, replayRace, type Shared, type Track } from "@arcade/racetrack";
import { recordTurn } from "@arcade/racetrack/internal";
import * as v from "valibot";
import { readJson, readText, type Scope, writeText } from "../../../common/storage.js";

const KEY = "arcade-race-1";

/** Who may drive a car. One that is `absent` is taken off the track. */
export const SEATS = ["user", ...LEVELS, "still", "absent"] as const;
export type Seat = (typeof SEATS)[number];

/** A race before it starts. */
export interface Plan {
  readonly name: string;
  readonly track: Track;
  /** One for each of the track's cars. */
  readonly seats: readonly Seat[];
  readonly ghost?: Run;
}

/** A race on this machine, and what it was started from. */
export interface Outing {
  readonly plan: Plan;
  readonly race: Race;
}

const whole = v.pipe(v.number(), v.integer());
const Saved = v.object({
  address: v.string(),
  name: v.string(),
  cars: v.array(v.object({ id: v.string(), x: whole, y: whole, seat: v.picklist(SEATS) })),
  ghost: v.optional(v.object({ car: v.string(), moves: v.array(v.picklist(MOVES)) })),
  record: v.unknown(),
});

/** The person drives the first car against the computer, or else alone against the run, in its car. */
export function makePlan(name: string, { track, run }: Shared): Plan {
  const own = run?.car ?? track.cars[0].id;
  const others = run ? "absent" : DEFAULT_LEVEL;
  return { name, track, seats: track.cars.map(({ id }) => (id === own ? "user" : others)), ghost: run };
}

export function startOuting(plan: Plan): Outing {
  const { track, seats } = plan;
  return { plan, race: new Race({ ...track, cars: track.cars.filter((_, index) => seats[index] !== "absent") }) };
}

/**
 * Gives a function that stores the race as it stands, and says whether it could. Each tab keeps its own race through a
 * reload, and the browser keeps the latest that has begun.
 */
export function makeSaver({ plan: { name, track, seats, ghost }, race }: Outing): () => boolean {
  // Writing out a large track takes longer than a frame, and it never changes.
  const record = recordRace(race);
  const cars = track.cars.map((car, index) => ({ ...car, seat: seats[index] }));
  return () => {
    const moves = race.turns.map(recordTurn);
    const text = JSON.stringify({ address: location.hash, name, cars, ghost, record: { ...record, moves } });
    writeText("tab", KEY, text);
    if (moves.length > 0) writeText("browser", KEY, text);
    return readText("tab", KEY) === text;
  };
}

/** The stored race, if there is one. With `address`, only one that was driven there. */
export function loadOuting(scope: Scope, address?: string): Outing | undefined {
  const saved = readJson(scope, KEY, Saved);
  if (!saved || (address && saved.address !== address)) return undefined;
  try {
    const race = replayRace(saved.record);
    const track = { ...race.track, cars: saved.cars.map(({ id, x, y }) => ({ id, x, y })) };
    return { race, plan: { name: saved.name, track, seats: saved.cars.map(({ seat }) => seat), ghost: saved.ghost } };
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}
