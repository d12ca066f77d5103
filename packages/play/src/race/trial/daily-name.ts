import { drawDailyTrack, type Track } from "@arcade/racetrack";

/** Whether a name asks for a daily track, be its date good or bad. */
export function isDailyName(name: string): boolean {
  return /^daily(-\d|$)/i.test(name);
}

/** The track that `daily` or `daily-YYYY-MM-DD` stands for, under its dated name. Throws a `RangeError` for a bad date. */
export function openDaily(name: string, today: string): { name: string; track: Track } {
  const date = name.slice("daily-".length) || today;
  return { name: `daily-${date}`, track: drawDailyTrack(date) };
}
