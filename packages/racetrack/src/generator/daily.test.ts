import { expect, test } from "vitest";
import { checkTrack, drawDailyTrack, formatTrack, solve } from "../index.js";

test("these days' tracks never change", async () => {
  const dates = ["2026-12-29", "2027-01-15", "2027-01-16", "2027-07-04", "2028-02-29", "2040-10-01"];
  const drawn = dates.map((date) => `${date}\n${formatTrack(drawDailyTrack(date))}`);
  await expect(drawn.join("\n")).toMatchFileSnapshot("daily-tracks.txt");
});

test("a year of tracks all differ, fit the screen, take 20 to 60 moves and pass the check", () => {
  const texts = new Set();
  for (let day = 1; day <= 365; day++) {
    const date = new Date(Date.UTC(2027, 0, day)).toISOString().slice(0, 10);
    const track = drawDailyTrack(date);
    const moves = solve(track).route.length;
    expect(track.width <= 80 && track.height <= 24 && moves >= 20 && moves <= 60, date).toBe(true);
    expect(checkTrack(formatTrack(track)), date).toEqual({ track, problems: [] });
    texts.add(formatTrack(track));
  }
  expect(texts.size).toBe(365);
});

test.each(["2027-02-29", "2027-13-01", "2027-1-5", "tomorrow", ""])("%j is no date", (date) => {
  expect(() => drawDailyTrack(date)).toThrow(/is no date/);
});
