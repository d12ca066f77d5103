import { expect, test } from "vitest";
import { COACHES, type Coach, checkLog, formatLog, playMatch } from "../index.js";

test("simultaneous coaches are both asked before either answers, and the match keeps the rules", async () => {
  let releaseOther: (() => void) | null = null;
  const coach: Coach = async (view, random) => {
    if (releaseOther) {
      releaseOther();
      releaseOther = null;
    } else {
      await new Promise<void>((resolve) => {
        releaseOther = resolve;
      });
    }
    return COACHES.strongest.pick(view, random);
  };
  const match = await playMatch({ seed: 7, coaches: [coach, coach], simultaneous: true });
  expect(match.games).toEqual((await playMatch({ seed: 7 })).games);
  expect(checkLog(formatLog(match.events)).findings).toEqual([]);
});

test("an abort ends a simultaneous match while its coaches think", async () => {
  const stop = new AbortController();
  const coach: Coach = () => new Promise(() => stop.abort(new Error("enough")));
  const match = playMatch({ seed: 7, coaches: [coach, coach], simultaneous: true, signal: stop.signal });
  await expect(match).rejects.toThrow("enough");
});
