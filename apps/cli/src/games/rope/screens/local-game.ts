import type { MatchResult } from "@arcade/rope-sim";
import { describeMatch } from "@arcade/rope-sim/internal";
import type { Terminal } from "../../../terminal/terminal.js";
import { MatchFeed } from "./feed.js";
import { type Captions, RopeScreen } from "./match-screen.js";
import type { StartMatch } from "./start-match.js";

/** The coaches as the screen names them: a person who plays against a strategy is "you". */
export function nameCoaches(one: string, two: string): Pick<Captions, "coaches" | "side"> {
  if (one === "human" && two !== "human") return { coaches: ["you", two], side: 1 };
  if (two === "human" && one !== "human") return { coaches: [one, "you"], side: 2 };
  return { coaches: [one, two] };
}

function partingWords(match: MatchResult | null, resultShown: boolean): string {
  if (!match) return "The match was left unfinished.";
  if (resultShown) return describeMatch(match);
  return `You left early, but the match ran ahead of the screen and had ended:\n${describeMatch(match)}`;
}

/** Shows a match until the person leaves, and returns what to tell them of its end. */
export async function playOnScreen(terminal: Terminal, start: StartMatch, captions: Captions): Promise<string> {
  const feed = new MatchFeed();
  const leaving = new AbortController();
  let ended: Promise<MatchResult | null> = Promise.resolve(null);
  let view: RopeScreen | undefined;
  try {
    await terminal.show(({ finish, fail }) => {
      const match = start({
        onEvent: (event) => feed.push(event),
        onHost: (name, host) => feed.hosts.set(name, host),
        person: (question) => feed.ask(question),
        signal: leaving.signal,
      });
      ended = match.catch((error: unknown) => {
        fail(error);
        return null;
      });
      view = new RopeScreen(feed, captions, finish);
      return view;
    });
  } finally {
    leaving.abort();
  }
  return partingWords(await ended, view?.resultShown ?? false);
}
