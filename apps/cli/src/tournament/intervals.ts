/** The normal distribution holds 95% within so many standard deviations. */
const Z = 1.959964;
/** The same for Student's t, with 1 to 4 degrees of freedom. */
const FIRST_T = [12.706, 4.303, 3.182, 2.776];

/** Wilson's 95% interval for a share, which stays sound at none and at all. */
export function wilsonInterval(wins: number, matches: number): [number, number] {
  const spread = Z * Math.sqrt((wins * (matches - wins)) / matches + Z ** 2 / 4);
  const [middle, scale] = [wins + Z ** 2 / 2, matches + Z ** 2];
  return [Math.max(0, (middle - spread) / scale), Math.min(1, (middle + spread) / scale)];
}

/** The mean of values between `least` and `most`, and the ends of its 95% interval by Student's t. */
export function meanInterval(values: readonly number[], least: number, most: number): [number, number, number] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const freedom = values.length - 1;
  if (freedom === 0) return [mean, least, most];
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / freedom;
  // Beyond the table, this is within 0.01 of t.
  const t = FIRST_T[freedom - 1] ?? Z + 2.37 / freedom + 3.4 / freedom ** 2;
  const spread = t * Math.sqrt(variance / values.length);
  return [mean, Math.max(least, mean - spread), Math.min(most, mean + spread)];
}
