import { commentOn, formatPosition } from "@arcade/play/rope";
import { type CoachView, type MatchEvent, type Member, RopeError } from "@arcade/rope-sim";
import { parsePick } from "@arcade/rope-sim/internal";
import { Failure } from "../../../command/errors.js";
import type { Prompter } from "../../../command/prompter.js";
import type { StartMatch } from "../screens/start-match.js";

function roster(members: readonly Member[]): string {
  return members.map(({ number, strength }) => `#${number} ${String(strength).padEnd(2)}`).join("  ");
}

/** Asks until the answer is a pick. "1 2 3", "1,2,3" and "123" all are. */
async function askForPick(prompter: Prompter, view: CoachView): Promise<number[]> {
  const { side, game, trial, position } = view;
  let preface = [
    `Game ${game}, trial ${trial}, mark at ${formatPosition(position)}. Strengths:`,
    `  yours   ${roster(view.team)}`,
    `  theirs  ${roster(view.opponents)}`,
  ].join("\n");
  for (;;) {
    const answer = await prompter.ask(`${preface}\nCoach ${side}, pick three (such as 1 2 3): `);
    if (answer === null) {
      throw new Failure(
        `the input ended before game ${game}, trial ${trial}; give three numbers a line for every trial`,
      );
    }
    const words = /^\d{3}$/.test(answer) ? [...answer] : (answer.match(/[^\s,]+/g) ?? []);
    try {
      return parsePick(
        words.map((word) => (/^\d+$/.test(word) ? Number(word) : word)),
        side,
      );
    } catch (error) {
      if (!(error instanceof RopeError)) throw error;
      preface = error.message;
    }
  }
}

/** Plays a match unpaced, as lines of text. */
export async function playPlain<Result>(
  start: StartMatch<Result>,
  prompter: Prompter,
  say: (line: string) => void,
): Promise<Result> {
  const events: MatchEvent[] = [];
  const onEvent = (event: MatchEvent): void => {
    const comment = commentOn(events, events.push(event) - 1);
    if (comment === null || event.action === "callTrial") return;
    const inTrial = event.snapshot.referee === "WTC";
    const heading = event.action === "startTrial" ? `Trial ${event.snapshot.trial}` : "";
    say(inTrial ? `  ${heading.padEnd(9)}${comment}` : comment);
  };
  try {
    return await start({ onEvent, person: (view) => askForPick(prompter, view) });
  } finally {
    prompter.close();
  }
}
