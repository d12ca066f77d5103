/** The benchmark's argument at `place` (from 0), as a whole number. Anything else ends the process with status 2. */
export function wholeArgument(place: number, name: string, fallback: number, [least, most] = [1, 1_000_000]): number {
  const text = process.argv[2 + place];
  const value = Number(text ?? fallback);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  console.error(`${name} must be a whole number from ${least} to ${most}, not "${text}"`);
  process.exit(2);
}
