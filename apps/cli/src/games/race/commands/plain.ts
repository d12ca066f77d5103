import { type Decision, formatTrack, MOVES, type Race, SearchError } from "@arcade/racetrack";
import { digitOf, moveNamed } from "@arcade/racetrack/internal";
import { Progress } from "../../../command/progress.js";
import type { Prompter } from "../../../command/prompter.js";
import type { Choice } from "../../../terminal/dialogs.js";
import { seekBestRace, seekHint } from "../../../../../../packages/play/src/race/hints.js";
import {
  describeHint,
  describeScore,
  marksOf,
  newsOf,
  placeOf,
  velocityOf,
  verdictOf,
  warningOf,
} from "../../../../../../packages/play/src/race/commentary.js";
import type { Watch } from "../../../../../../packages/play/src/race/search-worker.js";
import type { TrackFile } from "../setup/track-catalog.js";
import type { Frontend, Heat, Sequel } from "../setup/session.js";
import type { Question } from "../setup/setup.js";

const LEAVE = "10";
const HINT = "h";

const KEYPAD = [0, 3, 6]
  .map((first) => MOVES.slice(first, first + 3).map((move) => `${digitOf(move)} ${move}`.padEnd(14)))
  .map((row) => `  ${row.join("").trimEnd()}`)
  .join("\n");

const SEQUELS: readonly Choice<Sequel>[] = [
  { label: "the same race", value: "again" },
  { label: "another track or other drivers", value: "new" },
  { label: "quit", value: "quit" },
];

/** The game line by line. The end of input backs out of every question. */
export class PlainFrontend implements Frontend {
  private inputEnded = false;

  constructor(
    private readonly prompter: Prompter,
    private readonly say: (text: string) => void,
  ) {}

  pickTrack(choices: readonly Choice<TrackFile>[]): Promise<TrackFile | null> {
    return this.choose({ title: "Which track?", choices });
  }

  async choose<Value>({ title, choices }: Pick<Question<Value>, "title" | "choices">): Promise<Value | null> {
    if (this.inputEnded) return null;
    const width = Math.max(...choices.map(({ label }) => label.length));
    const rows = choices.map(({ label, note = "" }, index) =>
      `${String(index + 1).padStart(3)}  ${label.padEnd(width)}  ${note}`.trimEnd(),
    );
    this.say(["", title, ...rows].join("\n"));
    for (;;) {
      const answer = await this.ask(`Number (1 to ${choices.length}): `);
      if (answer === null) return null;
      const choice = choices.find(({ label }, index) => answer === String(index + 1) || answer === label);
      if (choice) return choice.value;
      this.say(`"${answer}" is not one of the choices.`);
    }
  }

  async warn(message: string): Promise<void> {
    this.say(message);
  }

  async drive(heat: Heat): Promise<Sequel> {
    await this.run(heat);
    if (heat.race.result) await this.showScores(heat);
    return (heat.race.result && (await this.choose({ title: "Play again?", choices: SEQUELS }))) ?? "quit";
  }

  /** Plays one race to its end, or until a person leaves. Without `everyTurn`, only its news is told. */
  async run(heat: Heat, everyTurn = true): Promise<void> {
    const { race, drivers, planner } = heat;
    if (everyTurn) this.showTrack(race);
    const warning = warningOf(race);
    if (warning) this.say(warning);
    while (!race.result) {
      const index = race.cars.indexOf(race.current);
      const { round, current } = race;
      const choice = drivers.get(current.id)?.strategy
        ? await withProgress(`Car ${current.id} is planning`, (watch) => planner.decide(race, watch))
        : await this.askMove(heat);
      if (!choice) return this.say("You left the race.");
      const turn = race.play(choice);
      if (everyTurn) {
        this.showTrack(race);
        this.say(`Round ${round}: car ${current.id} played ${turn.move}, and is at ${placeOf(turn)}.`);
      }
      const news = newsOf(race.cars[index], drivers);
      if (news) this.say(news);
    }
    if (everyTurn) this.say(verdictOf(race.result, race));
  }

  private showTrack(race: Race): void {
    this.say(`\n${formatTrack(race.track, marksOf(race))}`);
  }

  private async showScores(heat: Heat): Promise<void> {
    for (const car of heat.race.cars.filter(({ id }) => !heat.drivers.get(id)?.strategy)) {
      const score = async (watch: Watch): Promise<string> =>
        describeScore(car, (await seekBestRace(heat, car, watch)).moves.length);
      this.say(await advise("Best line", score));
    }
  }

  private async askMove(heat: Heat): Promise<Decision | null> {
    const { current } = heat.race;
    this.say(`Car ${current.id} is at ${placeOf(current)} with velocity ${velocityOf(current)}.\n${KEYPAD}`);
    for (;;) {
      const answer = await this.ask(`Move of car ${current.id} (1 to 9; ${HINT} hints; ${LEAVE} leaves): `);
      if (answer === null || answer === LEAVE) return null;
      const move = moveNamed(answer);
      if (move) return { move, status: "driving" };
      const hint = async (watch: Watch): Promise<string> => describeHint(await seekHint(heat, watch));
      this.say(answer.toLowerCase() === HINT ? await advise("Hint", hint) : `"${answer}" is not a move.`);
    }
  }

  private async ask(question: string): Promise<string | null> {
    const answer = await this.prompter.ask(question);
    this.inputEnded = answer === null;
    return answer;
  }
}

/** Runs a search, with a line of progress while it takes long. */
async function withProgress<Value>(title: string, search: (watch: Watch) => Promise<Value>): Promise<Value> {
  const progress = new Progress();
  try {
    return await search({ onProgress: ({ moves }) => progress.update(`${title}: ${moves} moves ahead`) });
  } finally {
    progress.end();
  }
}

/** What a search has to tell. One that outgrows its memory says that instead, and the game goes on. */
function advise(title: string, search: (watch: Watch) => Promise<string>): Promise<string> {
  return withProgress(title, search).catch((error: unknown) => {
    if (error instanceof SearchError) return `${title}: ${error.message}.`;
    throw error;
  });
}
