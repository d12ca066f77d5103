import { type Bot, Match, type MatchOptions } from "@arcade/agar-engine";
import { THINK_SECONDS, ticksIn } from "@arcade/agar-engine/internal";

/** The final scores of a match in which each team's players are made by its own function, from a seed. */
export function playDuel(
  options: MatchOptions & { readonly seed: number },
  makers: readonly ((seed: number) => Bot)[],
): readonly number[] {
  const match = new Match(options);
  const thinkTicks = ticksIn(THINK_SECONDS, match.settings);
  const players = Array.from({ length: match.seats }, (_, index) => {
    const seat = match.join(`Bot ${index}`);
    const team = match.view(seat).player?.team ?? 0;
    return { seat, think: makers[team](options.seed * match.seats + index) };
  });
  while (!match.result) {
    for (const [index, { seat, think }] of players.entries()) {
      if ((match.tick + index) % thinkTicks === 0) match.act(seat, think(match.view(seat)));
    }
    match.step();
  }
  return match.scores();
}
