/** The value that this share (0 to 1) of the values does not exceed. */
function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)];
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);
