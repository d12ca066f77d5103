import type { Medal } from "@arcade/racetrack";
import type { CoachName } from "@arcade/rope-sim";
import { count } from "../common/index.js";
import { countStreak, describeDaily } from "./daily.js";
import type { Profile } from "./format.js";
import { countResults, describeLadder, describeTally, findMedal, LADDER, type Tally } from "./records.js";

/** What `records --json` prints. */
export interface Records {
  name: string;
  streak: number;
  race: { track: string; car: string; moves: number; best: number | null; medal: Medal | null }[];
  rope: ({ coach: CoachName } & Tally)[];
  agar: Tally & Pick<Profile, "sizes">;
}

/** A part of the page of records: a sentence, and a table unless there are no rows. */
export interface RecordsSection {
  title: string;
  note: string;
  columns: string[];
  rows: string[][];
}

export function listRecords(profile: Profile, today: string): Records {
  return {
    name: profile.name,
    streak: countStreak(profile, today),
    race: profile.race.map((entry) => {
      const { track, car, run, best } = entry;
      return { track, car, moves: run.length, best, medal: findMedal(entry) };
    }),
    rope: LADDER.map((coach) => ({ coach, ...countResults(profile, `rope/${coach}`) })),
    agar: { ...countResults(profile, "agar"), sizes: profile.sizes },
  };
}

/** The page of records. Of the daily tracks, it has the latest week's worth. */
export function describeRecords(profile: Profile, today: string): RecordsSection[] {
  const { race, rope, agar } = listRecords(profile, today);
  const columns = ["Track", "Car", "Your best", "Best possible", "Medal"];
  const rows = race.map(({ track, car, moves, best, medal }) => [
    track,
    car,
    `${moves}`,
    `${best ?? "?"}`,
    medal ?? "-",
  ]);
  const dailies = rows.filter(([track]) => /^daily-\d/.test(track)).sort(([one], [other]) => other.localeCompare(one));
  const trials = rows.filter((row) => !dailies.includes(row));
  return [
    {
      title: "Daily track",
      note: describeDaily(profile, today),
      columns: ["Day", ...columns.slice(2)],
      rows: dailies.slice(0, 7).map(([track, , ...score]) => [track.replace("daily-", ""), ...score]),
    },
    {
      title: "Time trials",
      note: trials.length > 0 ? `${count(trials.length, "record")}.` : "Finish a track alone to set a record.",
      columns,
      rows: trials,
    },
    {
      title: "Game of the Rope",
      note: describeLadder(profile),
      columns: ["Coach, from the easiest", "Your record"],
      rows: rope.map((rung) => [rung.coach, describeTally(rung)]),
    },
    {
      title: "Agar",
      note:
        agar.won + agar.lost + agar.drawn > 0 ? `Rounds: ${describeTally(agar)}.` : "No round played to its end yet.",
      columns: ["Best sizes", "Date"],
      rows: agar.sizes.map(({ size, date }) => [size.toLocaleString("en-US"), date]),
    },
  ];
}
