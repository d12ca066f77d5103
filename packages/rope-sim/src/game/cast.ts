/** Team 1 pulls toward negative positions, team 2 toward positive ones. */
export type Team = 1 | 2;

/** One value for each team, team 1's first. */
export type Pair<T> = readonly [T, T];

/** Both teams. */
export const TEAMS: Pair<Team> = [1, 2];

/** Contestants in a team. The log's layout fixes it. */
export const TEAM_SIZE = 5;

/** Contestants of a team who pull in a trial. The log's layout fixes it. */
export const TRIO_SIZE = 3;

/** The numbers that a team's contestants wear. */
export const NUMBERS: readonly number[] = Array.from({ length: TEAM_SIZE }, (_, index) => index + 1);

/** One of the 13 active entities. A contestant's name holds its team, then its number. */
export type EntityName = "referee" | `coach-${Team}` | `contestant-${Team}-${number}`;

/** One of the four shared regions. */
export type RegionName = "bench" | "playground" | "referee-site" | "repository";

/** All four. */
export const REGIONS: readonly RegionName[] = ["repository", "bench", "playground", "referee-site"];

/** A contestant's index in an array of all ten. */
export function seatIndex(team: Team, number: number): number {
  return (team - 1) * TEAM_SIZE + number - 1;
}

const COACH_NAMES = ["coach-1", "coach-2"] as const;
const CONTESTANT_NAMES = TEAMS.flatMap((team) => NUMBERS.map((number): EntityName => `contestant-${team}-${number}`));

/** The name of a team's coach. */
export function coachName(team: Team): `coach-${Team}` {
  return COACH_NAMES[team - 1];
}

/** The name of a team's contestant. */
export function contestantName(team: Team, number: number): EntityName {
  return CONTESTANT_NAMES[seatIndex(team, number)];
}

/** All 13, in the order of the log's columns: the referee, then each coach followed by that team. */
export const ENTITIES: readonly EntityName[] = [
  "referee",
  ...TEAMS.flatMap((team) => [coachName(team), ...NUMBERS.map((number) => contestantName(team, number))]),
];

/** The referee's index in `ENTITIES`. */
export const REFEREE_INDEX = ENTITIES.indexOf("referee");

const COACH_INDEXES = COACH_NAMES.map((name) => ENTITIES.indexOf(name));

/** A coach's index in `ENTITIES`. A contestant's is that plus their number. */
export function coachIndex(team: Team): number {
  return COACH_INDEXES[team - 1];
}
