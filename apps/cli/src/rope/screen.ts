import type { MatchResult } from "@arcade/rope-sim";
import type { Terminal } from "../terminal/terminal.js";
import { MatchFeed } from "./feed.js";
import { type Captions, MatchView } from "./match-view.js";
import type { StartMatch } from "./session.js";

/** Shows a match until the person leaves. Returns its result, or null if they left before it was played out. */
export async function playOnScreen(
  terminal: Terminal,
  start: StartMatch,
  captions: Captions,
): Promise<MatchResult | null> {
  const feed = new MatchFeed();
  const leaving = new AbortController();
  let ended: Promise<MatchResult | null> = Promise.resolve(null);
  try {
    await terminal.show(({ finish, fail }) => {
      const match = start({
        onEvent: (event) => feed.push(event),
        person: (view) => feed.ask(view),
        signal: leaving.signal,
      });
      ended = match.catch((error: unknown) => {
        fail(error);
        return null;
      });
      return new MatchView(feed, captions, finish);
    });
  } finally {
    leaving.abort();
  }
  return ended;
}
