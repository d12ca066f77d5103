import { rememberChoices } from "@arcade/play/profile";
import { DEFAULT_LEVEL, LEVELS } from "@arcade/play/race";
import {
  MOVES,
  type Move,
  Race,
  RecordError,
  type Run,
  recordRace,
  replayRace,
  type Shared,
  type Track,
} from "@arcade/racetrack";
import { recordTurn } from "@arcade/racetrack/internal";
import * as v from "valibot";
import { getToday, keeper } from "../../../common/profile.js";
import { readJson, readText, type Scope, writeText } from "../../../common/storage.js";

const KEY = "arcade-race-1";
const RIVALS_KEY = "race/Rivals";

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
  /** Whether no run of it counts, as on a track that is still being drawn. */
  readonly isPractice?: boolean;
}

/** A race on this machine, and what it was started from. */
export interface Outing {
  readonly plan: Plan;
  readonly race: Race;
  /** The date on which it began. */
  readonly today?: string;
  /** Whether this run has had help. */
  readonly practice?: boolean;
  readonly selected?: Move;
}

const whole = v.pipe(v.number(), v.integer());
const Saved = v.object({
  address: v.string(),
  name: v.string(),
  cars: v.array(v.object({ id: v.string(), x: whole, y: whole, seat: v.picklist(SEATS) })),
  ghost: v.optional(v.object({ car: v.string(), moves: v.array(v.picklist(MOVES)) })),
  isPractice: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  today: v.optional(v.string()),
  record: v.unknown(),
});

/** The person drives the first car against the computer, or else alone against the run, in its car. */
export function makePlan(name: string, { track, run }: Shared): Plan {
  const own = run?.car ?? track.cars[0].id;
  const others = run
    ? "absent"
    : (LEVELS.find((level) => level === keeper.profile.choices[RIVALS_KEY]) ?? DEFAULT_LEVEL);
  return { name, track, seats: track.cars.map(({ id }) => (id === own ? "user" : others)), ghost: run };
}

/** The next plan starts with the level of this one's first rival. */
export function rememberRivals({ seats }: Plan): void {
  const level = seats.find((seat) => LEVELS.some((one) => one === seat));
  if (level) void keeper.save(rememberChoices({ [RIVALS_KEY]: level }));
}

/** The first person's car by itself, or else the first car. */
export function planTrial(plan: Plan): Plan {
  const own = Math.max(0, plan.seats.indexOf("user"));
  return { ...plan, seats: plan.seats.map((_, index) => (index === own ? "user" : "absent")) };
}

export function startOuting(plan: Plan): Outing {
  const { track, seats } = plan;
  return {
    plan,
    today: getToday(),
    race: new Race({ ...track, cars: track.cars.filter((_, index) => seats[index] !== "absent") }),
  };
}

/**
 * Gives a function that stores the race as it stands, and says whether it could. Each tab keeps its own race through a
 * reload, and the browser keeps the latest that has begun.
 */
export function makeSaver({
  plan: { name, track, seats, ghost, isPractice },
  race,
  today,
}: Outing): (practice: boolean) => boolean {
  // Writing out a large track takes longer than a frame, and it never changes.
  const record = recordRace(race);
  const cars = track.cars.map((car, index) => ({ ...car, seat: seats[index] }));
  const outing = { name, cars, ghost, isPractice, today };
  return (practice) => {
    const moves = race.turns.map(recordTurn);
    const text = JSON.stringify({ ...outing, address: location.hash, practice, record: { ...record, moves } });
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
    const { name, ghost, isPractice, practice, today } = saved;
    return {
      race,
      practice,
      today,
      plan: { name, track, seats: saved.cars.map(({ seat }) => seat), ghost, isPractice },
    };
  } catch (error) {
    if (error instanceof RecordError) return undefined;
    throw error;
  }
}
