import { once } from "node:events";
import { printJson } from "../command/print.js";
import { type Environment, type Game, Session } from "./session.js";

/** In characters. Of a longer line no more than this is held. */
const LONGEST_LINE = 2 ** 16;

/** Answers each line of standard input with one of standard output, until the input ends. Blank lines are passed over. */
export async function serveEnvironment<Env extends Environment<Env>>(environment: Env, game: Game<Env>): Promise<void> {
  const session = new Session(environment, game);
  const answer = (line: string): void => {
    if (line.length > LONGEST_LINE) printJson({ error: `a line is over the limit of ${LONGEST_LINE} characters` });
    else if (line.trim() !== "") printJson(session.answer(line.trim()));
  };
  let unfinished = "";
  for await (const text of process.stdin.setEncoding("utf8")) {
    const lines = `${unfinished}${text}`.split("\n");
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_LINE + 1);
    for (const line of lines) {
      answer(line);
      if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
    }
  }
  answer(unfinished);
}
