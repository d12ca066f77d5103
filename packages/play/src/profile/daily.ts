import { count } from "../common/index.js";
import type { Profile } from "./format.js";
import { describeRun } from "./records.js";

const DAY_MS = 86_400_000;

/** The player's own date, as YYYY-MM-DD. */
export function toLocalDate(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Days in a row on which that day's track was finished. Until today is over, a streak up to yesterday stands. */
export function countStreak({ race }: Profile, today: string): number {
  const days = new Set(race.flatMap(({ day }) => (day ? [Date.parse(day)] : [])));
  const last = Date.parse(today) - (days.has(Date.parse(today)) ? 0 : DAY_MS);
  let streak = 0;
  while (days.has(last - streak * DAY_MS)) streak++;
  return streak;
}

/** For the menu and the lobby: "33 moves, gold. Streak: 4 days." */
export function describeDaily(profile: Profile, today: string): string {
  const entry = profile.race.find(({ day }) => day === today);
  const streak = countStreak(profile, today);
  if (entry) return `${describeRun(entry)}. Streak: ${count(streak, "day")}.`;
  return streak > 0
    ? `Finish it to keep your streak of ${count(streak, "day")}.`
    : "A new track every day, the same for all.";
}
