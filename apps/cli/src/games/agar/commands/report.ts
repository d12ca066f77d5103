import type { Match, PlayerId, Standing } from "@arcade/agar-engine";
import { formatSize, teamName } from "@arcade/play/agar";
import { count } from "@arcade/play/common";
import { printable } from "../../../terminal/printable.js";

/** A match or a replay that has been played as far as it goes. */
type Played = Pick<Match, "seed" | "settings" | "tick" | "result" | "scores" | "standings" | "figures" | "hash">;

/** What `--json` prints. */
export function toOutcome(played: Played): object {
  const { seed, tick, result } = played;
  const players = played
    .standings()
    .map(({ id, name, team, size }, index) => ({ name, team, size, rank: index + 1, ...played.figures(id) }));
  return { seed, ticks: tick, hash: played.hash(), winner: result?.winner ?? null, scores: played.scores(), players };
}

function describeWinner(played: Played): string {
  const { result, settings } = played;
  if (!result) return "The recording ends before the match does.";
  if (result.winner === null) return "A draw.";
  return `${settings.freeForAll ? printable(played.standings()[0].name) : teamName(result.winner)} wins.`;
}

/**
 * The winner, the scores and the leaders, for a person. `noun` is what to call those who played.
 * `guests` are listed wherever they came.
 */
export function report(played: Played, noun: string, guests: readonly PlayerId[] = []): string {
  const { freeForAll, seconds, leaders, tickMs } = played.settings;
  const standings = played.standings();
  const row = ({ name, team, size }: Standing, index: number): string =>
    `${String(index + 1).padStart(3)}  ${printable(name).padEnd(12)} ${formatSize(size).padStart(7)}  ${freeForAll ? "" : teamName(team)}`;
  const scores = freeForAll ? [] : played.scores().map((score, team) => `${teamName(team)} ${formatSize(score)}`);
  const length = `${Math.min(seconds, (played.tick * tickMs) / 1000)} s (${count(played.tick, "tick")})`;
  return [
    `${describeWinner(played)} ${scores.join(", ")}`,
    "",
    ...standings.flatMap((one, index) => (index < leaders || guests.includes(one.id) ? [row(one, index)] : [])),
    "",
    `${count(standings.length, noun)}, ${length}, seed ${played.seed}, hash ${played.hash()}`,
  ]
    .map((line) => line.trimEnd())
    .join("\n");
}
