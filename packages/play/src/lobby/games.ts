import { LEVELS as BOT_LEVELS } from "@arcade/agar-engine";
import { MODE_NAMES } from "@arcade/agar-engine/internal";
import type { Game, RoomInfo, RoomRequest } from "@arcade/protocol";
import { AGAR_ROOM, RACE_ROOM } from "@arcade/protocol/internal";
import { LEVELS, TRACK_NAMES } from "@arcade/racetrack/internal";
import { COACHES, type CoachName } from "@arcade/rope-sim";
import { isCoachName } from "@arcade/rope-sim/internal";
import { MODE_RULES } from "../agar/index.js";

interface Choice {
  readonly value: string;
  readonly label: string;
  /** A sentence to show while it is chosen. */
  readonly help?: string;
}

/** One question of the form for a new room. */
export interface Field {
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly initial: string;
}

/** How a lobby presents one game. */
export interface GameOffer<Name extends Game> {
  readonly title: string;
  readonly shortTitle: string;
  readonly pitch: string;
  readonly fields: readonly Field[];
  /** The room that the answers to `fields` ask for. */
  request(answers: readonly string[]): RoomRequest;
  describe(room: Extract<RoomInfo, { game: Name }>): string;
}

const FREE_FOR_ALL = "free-for-all";

function formatDuration(seconds: number): string {
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

function askNumber(
  label: string,
  initial: number,
  values: number[],
  show: (value: number) => string,
  help?: string,
): Field {
  return {
    label,
    initial: `${initial}`,
    choices: values.map((value) => ({ value: `${value}`, label: show(value), help })),
  };
}

const TEAMS = askNumber("Teams", AGAR_ROOM.teams.default, [2, 3, 4, 5, 6, 7, 8], (teams) => `${teams} teams`);

const COACH_CHOICES: readonly Choice[] = [
  { value: "human", label: "a person", help: "You take the first seat for a person. A second one waits for a friend." },
  ...Object.entries(COACHES).map(([value, { description }]) => ({
    value,
    label: value,
    help: `The computer: ${description}.`,
  })),
];

function toCoach(answer: string): CoachName | "human" {
  return isCoachName(answer) ? answer : "human";
}

export const GAME_OFFERS: { readonly [Name in Game]: GameOffer<Name> } = {
  agar: {
    title: "Agar",
    shortTitle: "Agar",
    pitch: "Eat, grow, split, and keep off the spikes.",
    fields: [
      askNumber(
        "Seats",
        AGAR_ROOM.seats.default,
        [1, 2, 3, 4, 6, 8, 10, 20, 30, 50, 100, 200],
        String,
        "Bots take the seats that people leave free.",
      ),
      { ...TEAMS, choices: [...TEAMS.choices, { value: FREE_FOR_ALL, label: FREE_FOR_ALL }] },
      askNumber("Round", AGAR_ROOM.seconds.default, [60, 120, 180, 300, 600, 900, 1200, 1800, 3600], formatDuration),
      {
        label: "Mode",
        initial: AGAR_ROOM.mode,
        choices: MODE_NAMES.map((value) => ({ value, label: value, help: MODE_RULES[value] })),
      },
      { label: "Bots", initial: AGAR_ROOM.level, choices: BOT_LEVELS.map((value) => ({ value, label: value })) },
      {
        label: "People",
        initial: "spread",
        choices: [
          { value: "spread", label: "on all teams" },
          {
            value: "together",
            label: "on one team",
            help: "All people play on one team, against the bots.",
          },
        ],
      },
    ],
    request: ([seats, teams, seconds, mode, level, people]) => ({
      game: "agar",
      seats: Number(seats),
      seconds: Number(seconds),
      ...(teams === FREE_FOR_ALL ? { freeForAll: true } : { teams: Number(teams) }),
      // An older server refuses what it does not know, so a default is left unsaid.
      mode: MODE_NAMES.find((name) => name === mode && name !== AGAR_ROOM.mode),
      level: BOT_LEVELS.find((name) => name === level && name !== AGAR_ROOM.level),
      together: people === "together" || undefined,
    }),
    describe: ({ freeForAll, teams, seconds, mode = AGAR_ROOM.mode, level = AGAR_ROOM.level, together }) =>
      [
        freeForAll ? FREE_FOR_ALL : `${teams} teams`,
        formatDuration(seconds),
        mode !== AGAR_ROOM.mode && mode,
        together ? `people v ${level} bots` : level !== AGAR_ROOM.level && `${level} bots`,
      ]
        .filter(Boolean)
        .join(", "),
  },
  rope: {
    title: "Game of the Rope",
    shortTitle: "Rope",
    pitch: "Coach a tug of war. Pick three, rest two.",
    fields: [
      { label: "Coach 1", choices: COACH_CHOICES, initial: "human" },
      { label: "Coach 2", choices: COACH_CHOICES, initial: "strongest" },
    ],
    request: ([first, second]) => ({ game: "rope", coaches: [toCoach(first), toCoach(second)] }),
    describe: ({ coaches }) => coaches.map((coach) => (coach === "human" ? "person" : coach)).join(" v "),
  },
  race: {
    title: "Racetrack",
    shortTitle: "Race",
    pitch: "The vector race. Brake before the bend.",
    fields: [
      {
        label: "Track",
        initial: RACE_ROOM.track,
        choices: [
          { value: "generated", label: "a new circuit", help: "One that nobody has driven yet." },
          ...TRACK_NAMES.map((value) => ({ value, label: value })),
        ],
      },
      askNumber("Cars", RACE_ROOM.seats.default, [1, 2, 3, 4, 5, 6, 7, 8, 9], String, "Each has a seat for a person."),
      {
        label: "Rivals",
        initial: RACE_ROOM.rivals,
        choices: [
          ...LEVELS.map((value) => ({
            value,
            label: value,
            help: "The computer drives the cars that people leave free.",
          })),
          { value: "none", label: "none", help: "Only people race." },
        ],
      },
    ],
    request: ([track, seats, rivals]) => ({
      game: "race",
      track,
      seats: Number(seats),
      rivals: LEVELS.find((level) => level === rivals) ?? "none",
    }),
    describe: ({ track, rivals }) => `${track}, ${rivals === "none" ? "no" : rivals} rivals`,
  },
};
