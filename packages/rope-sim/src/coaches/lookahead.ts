import type { Pair } from "../game/cast.js";
import { computeShift, isGameOver, isMatchOver, rested, tired } from "../game/rules.js";
import type { Settings } from "../game/settings.js";
import { strongestTrio, sumStrengths, TRIOS } from "../game/trios.js";
import type { CoachView, Trio } from "./coaches.js";

/** Trials searched, and lines kept after each. With ten trios they bound the work of a pick under any settings. */
const HORIZON = 8;
const BEAM_WIDTH = 16;

/** In points of strength: a game outweighs any mark and any strengths, and the match outweighs any games. */
const GAME_WORTH = 1e5;
const MATCH_WORTH = 1e8;

/** Where some picks lead. The searching coach is taken for team 2, so that a positive mark is a good one. */
interface Variation {
  /** The pick that began it. */
  readonly first: readonly number[] | null;
  readonly strengths: readonly number[];
  readonly position: number;
  /** Trials pulled in this game, and games finished. */
  readonly trials: number;
  readonly games: number;
  readonly score: Pair<number>;
  readonly over: boolean;
  readonly worth: number;
}

function afterTrial(strengths: readonly number[], trio: readonly number[], settings: Settings): number[] {
  const after = strengths.map((strength) => rested(strength, settings));
  for (const number of trio) after[number - 1] = tired(strengths[number - 1], settings);
  return after;
}

function extend(line: Variation, trio: readonly number[], theirPull: number, settings: Settings): Variation {
  const strengths = afterTrial(line.strengths, trio, settings);
  let { position, trials, games, score } = line;
  let over = false;
  position += computeShift([theirPull, sumStrengths(trio, line.strengths)], settings);
  if (isGameOver(position, ++trials, settings)) {
    score = [score[0] + Number(position < 0), score[1] + Number(position > 0)];
    over = isMatchOver(score, ++games, settings);
    position = trials = 0;
  }
  const lead = score[1] - score[0];
  const prospects = over
    ? Math.sign(lead) * MATCH_WORTH
    : position * settings.strengthPerUnit + sumStrengths(strongestTrio(strengths), strengths);
  const worth = lead * GAME_WORTH + prospects;
  return { first: line.first ?? trio, strengths, position, trials, games, score, over, worth };
}

/** Picks in another order often lead to the same place, and would crowd the others out. */
function isSame(one: Variation, other: Variation): boolean {
  return (
    one.worth === other.worth &&
    one.trials === other.trials &&
    one.games === other.games &&
    one.strengths.every((strength, index) => strength === other.strengths[index])
  );
}

/** Puts a line into a beam that is kept best first, unless it is there already or too poor. */
function admit(beam: Variation[], line: Variation): void {
  let place = beam.length;
  while (place > 0 && beam[place - 1].worth < line.worth) place--;
  if (place === BEAM_WIDTH || beam.some((kept) => isSame(kept, line))) return;
  beam.splice(place, 0, line);
  if (beam.length > BEAM_WIDTH) beam.pop();
}

/** A beam search of the trials to come, into the next games, against an opponent who sends the three strongest. */
export function lookahead({ side, team, opponents, game, trial, position, score, settings }: CoachView): Trio {
  let theirs = opponents.map(({ strength }) => strength);
  let beam: Variation[] = [
    {
      first: null,
      strengths: team.map(({ strength }) => strength),
      position: side === 2 ? position : -position,
      trials: trial - 1,
      games: game - 1,
      score: [score[2 - side], score[side - 1]],
      over: false,
      worth: 0,
    },
  ];
  for (let depth = 0; depth < HORIZON; depth++) {
    const theirTrio = strongestTrio(theirs);
    const theirPull = sumStrengths(theirTrio, theirs);
    const next: Variation[] = [];
    for (const line of beam) {
      if (line.over) admit(next, line);
      else for (const trio of TRIOS) admit(next, extend(line, trio, theirPull, settings));
    }
    beam = next;
    theirs = afterTrial(theirs, theirTrio, settings);
  }
  return beam[0].first ?? TRIOS[0];
}
