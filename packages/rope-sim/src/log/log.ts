import { ENTITIES } from "../game/cast.js";
import {
  COACH_STATES,
  CONTESTANT_STATES,
  type MatchEvent,
  REFEREE_STATES,
  type Snapshot,
  STATE_NAMES,
  type TeamSnapshot,
} from "../game/events.js";
import type { GameResult, Setup } from "../game/rules.js";
import { parseSettings } from "../game/settings.js";

/** Rises when a reader of the old layout could misread the new. */
const LOG_VERSION = 1;

const TITLE = `${" ".repeat(31)}Game of the Rope - Description of the internal state`;

const HEADER = [
  "Ref Coa 1 Cont 1 Cont 2 Cont 3 Cont 4 Cont 5 Coa 2 Cont 1 Cont 2 Cont 3 Cont 4 Cont 5       Trial",
  "Sta  Stat Sta SG Sta SG Sta SG Sta SG Sta SG  Stat Sta SG Sta SG Sta SG Sta SG Sta SG 3 2 1 . 1 2 3 NB PS",
];

function twoWide(figure: number): string {
  return String(figure).padStart(2);
}

/** A default match's counts stay under 1,000. A larger one widens its row, and is still parted by a space. */
const CLOCK_DIGITS = 3;

function clockColumns(counts: readonly number[]): string {
  return counts.map((count) => ` ${String(count).padStart(CLOCK_DIGITS)}`).join("");
}

const CLOCK_HEADER = [
  `${HEADER[0].padEnd(HEADER[1].length)} VCk`,
  HEADER[1] + clockColumns(ENTITIES.map((_, index) => index)),
];

const CLOCK_LEGEND =
  "VCk: the repository's vector clock; 0 is the referee, 1 coach 1, 2 to 6 that team, 7 coach 2, 8 to 12 that team";

function teamColumns({ coach, contestants }: TeamSnapshot): string {
  return [coach, ...contestants.map(({ state, strength }) => `${state} ${twoWide(strength)}`)].join(" ");
}

function row({ referee, teams, game, trial, position }: Snapshot): string {
  const [one, two] = teams.map(({ rope }) => rope.map((number) => number ?? "-"));
  const rope = [...one.reverse(), ".", ...two].join(" ");
  const progress = `${trial === 0 ? "--" : twoWide(trial)} ${game === 0 ? "--" : twoWide(position)}`;
  return `${referee}  ${teamColumns(teams[0])}  ${teamColumns(teams[1])} ${rope} ${progress}`;
}

function settingsLine({ seed, settings }: Setup): string {
  const figures = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  return `arcade-rope-log version=${LOG_VERSION} seed=${seed} ${figures.join(" ")}`;
}

/** A log that is cut short loses its legend, so changed settings stand under the title too. */
function subtitle(setup: Setup | undefined): string[] {
  if (!setup) return [];
  const chosen = new Map(Object.entries(setup.settings));
  const isDefault = Object.entries(parseSettings()).every(([name, value]) => chosen.get(name) === value);
  return isDefault ? [] : [settingsLine(setup)];
}

function legend(setup: Setup, hasClocks: boolean): string[] {
  const explain = (states: readonly (keyof typeof STATE_NAMES)[]): string[] =>
    states.map((state) => `  ${state.padEnd(4)} ${STATE_NAMES[state]}`);
  return [
    "Legend",
    "Ref Sta: the referee's state",
    ...explain(REFEREE_STATES),
    "Coa Stat: the state of each team's coach",
    ...explain(COACH_STATES),
    "Cont Sta, SG: the state and strength of each contestant, after the coach of that team",
    ...explain(CONTESTANT_STATES),
    "Trial 3 2 1 and 1 2 3: who holds each place on the rope, with team 1 on the left",
    "Trial NB: the trial's number within its game",
    "Trial PS: the mark's position, negative on team 1's side",
    ...(hasClocks ? [CLOCK_LEGEND] : []),
    settingsLine(setup),
  ];
}

/** The log's sentence for a game's result. Games count from 1. */
export function describeGame({ winner, by, trials }: GameResult, game: number): string {
  if (winner === null) return `Game ${game} was a draw.`;
  const how = by === "points" ? "points" : `knock out in ${trials} ${trials === 1 ? "trial" : "trials"}`;
  return `Game ${game} was won by team ${winner} by ${how}.`;
}

/** The log's sentence for a match's result. */
export function describeMatch({ winner, score }: Pick<Snapshot, "winner" | "score">): string {
  return winner === null ? "Match was a draw." : `Match was won by team ${winner} (${score.join("-")}).`;
}

function formatLines({ action, snapshot, setup, clock }: MatchEvent): string[] {
  const header = clock ? CLOCK_HEADER : HEADER;
  const line = row(snapshot) + clockColumns(clock ?? []);
  switch (action) {
    case "openMatch":
      return [TITLE, ...subtitle(setup), "", ...header, line];
    case "announceNewGame":
      return [`Game ${snapshot.game}`, ...header, line];
    case "assertTrialDecision":
      // Nobody changes state, so there is no row; the next one shows where the mark went.
      return [];
    case "declareGameWinner":
      return [line, describeGame(snapshot.games[snapshot.game - 1], snapshot.game)];
    case "declareMatchWinner":
      return [line, describeMatch(snapshot), ...(setup ? ["", ...legend(setup, clock !== undefined)] : [])];
    default:
      return [line];
  }
}

/** The whole lines that one event adds to the log, for writing it as a match goes. */
export function formatRecord(event: MatchEvent): string {
  return formatLines(event)
    .map((line) => `${line}\n`)
    .join("");
}

/** The log of a match, or of as much of one as these events cover. */
export function formatLog(events: readonly MatchEvent[]): string {
  return events.map(formatRecord).join("");
}
