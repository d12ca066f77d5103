import { checkSeed, randomBelow, randomStream } from "../common/random.js";
import { NUMBERS, type Pair, type Team } from "./cast.js";
import { parseSettings, type Settings } from "./settings.js";

/** All that decides a match, apart from its coaches. */
export interface Setup {
  readonly seed: number;
  readonly settings: Settings;
}

/** How a game ended, after how many trials, and where the mark then stood. */
export interface GameResult {
  /** Null for a draw. */
  readonly winner: Team | null;
  readonly by: "knock-out" | "points" | "draw";
  readonly trials: number;
  readonly position: number;
}

/** Checks a seed and some settings, and fills in the other settings. */
export function parseSetup(seed: number, settings?: Partial<Settings>): Setup {
  return { seed: checkSeed(seed), settings: parseSettings(settings) };
}

/** The sum of some strengths. */
export function total(strengths: readonly number[]): number {
  return strengths.reduce((sum, strength) => sum + strength, 0);
}

/** All ten starting strengths, team 1's first. Uneven teams are drawn again, or the draw would decide the match. */
export function drawStrengths({ seed, settings }: Setup): number[] {
  const { minStrength, maxStrength, maxImbalance } = settings;
  const random = randomStream(seed, "strengths");
  const drawTeam = (): number[] => NUMBERS.map(() => minStrength + randomBelow(random, maxStrength - minStrength + 1));
  for (;;) {
    const [one, two] = [drawTeam(), drawTeam()];
    if (Math.abs(total(one) - total(two)) <= maxImbalance) return [...one, ...two];
  }
}

/** How far a trial moves the mark, given each trio's total strength. Negative is team 1's way. */
export function computeShift([one, two]: Pair<number>, settings: Settings): number {
  if (one === two) return 0;
  const units = settings.shift === "unit" ? 1 : Math.ceil(Math.abs(two - one) / settings.strengthPerUnit);
  return one > two ? -units : units;
}

/** The team that a position or a shift favours. */
export function favoured(position: number): Team | null {
  if (position === 0) return null;
  return position < 0 ? 1 : 2;
}

/** A contestant's strength after pulling in a trial. */
export function tired(strength: number, settings: Settings): number {
  return Math.max(0, strength - settings.fatigue);
}

/** A contestant's strength after sitting a trial out. */
export function rested(strength: number, settings: Settings): number {
  return strength + settings.recovery;
}

/** Whether a game ends with the mark here after so many trials. */
export function isGameOver(position: number, trials: number, settings: Settings): boolean {
  return Math.abs(position) >= settings.knockOut || trials >= settings.trials;
}

/** The result of a game that is over. */
export function gameResult(position: number, trials: number, settings: Settings): GameResult {
  const winner = favoured(position);
  if (winner === null) return { winner, by: "draw", trials, position };
  return { winner, by: Math.abs(position) >= settings.knockOut ? "knock-out" : "points", trials, position };
}

/** Each team's wins among these games. */
export function countScore(games: readonly GameResult[]): Pair<number> {
  const score: [number, number] = [0, 0];
  for (const { winner } of games) if (winner !== null) score[winner - 1]++;
  return score;
}

/** Whether a match ends with this score after so many games. */
export function isMatchOver([one, two]: Pair<number>, games: number, settings: Settings): boolean {
  const gamesLeft = settings.games - games;
  return gamesLeft === 0 || (settings.stopWhenDecided && Math.abs(one - two) > gamesLeft);
}

/** The team that a final score makes the winner, or null for a draw. */
export function matchWinner([one, two]: Pair<number>): Team | null {
  return favoured(two - one);
}
