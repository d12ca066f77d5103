import { NUMBERS } from "./cast.js";

/** The ten possible trios, lowest numbers first. */
export const TRIOS: readonly (readonly number[])[] = NUMBERS.flatMap((first) =>
  NUMBERS.slice(first).flatMap((second) => NUMBERS.slice(second).map((third) => [first, second, third])),
);

/** A trio's total strength, given the strengths of contestants 1 to 5. */
export function sumStrengths(trio: readonly number[], strengths: readonly number[]): number {
  return strengths[trio[0] - 1] + strengths[trio[1] - 1] + strengths[trio[2] - 1];
}

/** The three strongest, and the lowest numbers among equals. */
export function strongestTrio(strengths: readonly number[]): readonly number[] {
  return TRIOS.reduce((best, trio) => (sumStrengths(trio, strengths) > sumStrengths(best, strengths) ? trio : best));
}
